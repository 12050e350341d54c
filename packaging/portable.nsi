# The portable Windows build: unpacks the app, runs it, and deletes it again.
# The firewall knows a program by its path, so the path must be the same at every launch. Yet a second copy must not
# touch the first one's files. So each copy takes the first numbered folder that no running copy has.
Unicode true
Name "${PRODUCT}"
OutFile "${OUT_FILE}"
Icon "${ICON}"
RequestExecutionLevel user
SilentInstall silent
# Every launch unpacks, and this is the quickest to.
SetCompressor zlib

!include FileFunc.nsh
!include LogicLib.nsh

!define HOME "$TEMP\${PRODUCT}-portable"
!define MAX_COPIES 16

Var lock

Function giveUp
  MessageBox MB_OK|MB_ICONSTOP "${PRODUCT} could not be unpacked to ${HOME}. Check that the disk has room."
  SetErrorLevel 1
  Quit
FunctionEnd

Function claimFolder
  CreateDirectory "${HOME}"
  ${For} $0 1 ${MAX_COPIES}
    StrCpy $INSTDIR "${HOME}\$0"
    ClearErrors
    # Only one process can have a file open for writing, and the system closes it however that process ends.
    FileOpen $lock "$INSTDIR.lock" a
    ${IfNot} ${Errors}
      # An app may outlive its launcher, and a program that is running cannot be deleted.
      Delete "$INSTDIR\${PRODUCT}.exe"
      ${IfNot} ${FileExists} "$INSTDIR\${PRODUCT}.exe"
        Return
      ${EndIf}
      FileClose $lock
    ${EndIf}
  ${Next}
  Call giveUp
FunctionEnd

Function tidyUp
  SetOutPath $TEMP
  RMDir /r $INSTDIR
  FileClose $lock
  Delete "$INSTDIR.lock"
FunctionEnd

Section
  Call claimFolder
  RMDir /r $INSTDIR
  ClearErrors
  SetOutPath $INSTDIR
  File /r "${APP_DIR}\*"
  ${If} ${Errors}
    Call tidyUp
    Call giveUp
  ${EndIf}

  System::Call 'kernel32::SetEnvironmentVariable(t "PORTABLE_EXECUTABLE_APP_FILENAME", t "${PRODUCT}")'
  StrCpy $0 $EXEDIR
  System::Call 'kernel32::SetEnvironmentVariable(t "PORTABLE_EXECUTABLE_DIR", t r0)'
  # Nothing that the app writes by a relative path may land in the folder that is deleted.
  SetOutPath $EXEDIR
  ${GetParameters} $0
  StrCpy $1 1
  ExecWait '"$INSTDIR\${PRODUCT}.exe" $0' $1
  Call tidyUp
  SetErrorLevel $1
SectionEnd
