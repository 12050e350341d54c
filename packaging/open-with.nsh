# Offers Chuhe under "Open with". electron-builder's own file associations would make it the default, and .pgn and .cbr
# belong to chess and comic programs.
!define RECORD_CLASS "Chuhe.Record"

!macro forEachRecordType ACTION
  !insertmacro ${ACTION} pgn "PGN game"
  !insertmacro ${ACTION} xqf "XQStudio game"
  !insertmacro ${ACTION} wxf "WXF game"
  !insertmacro ${ACTION} cbr "CCBridge game"
  !insertmacro ${ACTION} cbl "CCBridge library"
!macroend

!macro offerToOpen EXTENSION FORMER_CLASS
  WriteRegStr SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${RECORD_CLASS}" ""
  # Version 0.1.0 took the default under this name, and its uninstaller does not give it up.
  Push $0
  ReadRegStr $0 SHELL_CONTEXT "Software\Classes\.${EXTENSION}" ""
  StrCmp $0 "${FORMER_CLASS}" 0 +2
    DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}" ""
  Pop $0
!macroend

!macro withdrawOffer EXTENSION FORMER_CLASS
  DeleteRegValue SHELL_CONTEXT "Software\Classes\.${EXTENSION}\OpenWithProgids" "${RECORD_CLASS}"
!macroend

!macro customInstall
  WriteRegStr SHELL_CONTEXT "Software\Classes\${RECORD_CLASS}" "" "Xiangqi record"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${RECORD_CLASS}\DefaultIcon" "" "$INSTDIR\${APP_EXECUTABLE_FILENAME},0"
  WriteRegStr SHELL_CONTEXT "Software\Classes\${RECORD_CLASS}\shell\open\command" "" '"$INSTDIR\${APP_EXECUTABLE_FILENAME}" "%1"'
  !insertmacro forEachRecordType offerToOpen
  # SHCNE_ASSOCCHANGED, so that Explorer notices.
  System::Call 'shell32::SHChangeNotify(i 0x08000000, i 0, p 0, p 0)'
!macroend

!macro customUnInstall
  !insertmacro forEachRecordType withdrawOffer
  DeleteRegKey SHELL_CONTEXT "Software\Classes\${RECORD_CLASS}"
!macroend
