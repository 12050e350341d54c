appId: app.chuhe.desktop
productName: Chuhe
copyright: The Chuhe maintainers
directories:
  output: release
# Everything is bundled into dist, so no node_modules are shipped. The command line tool belongs to the npm package.
files:
  - dist/**
  - '!dist/cli.js'
  - LICENSE
asarUnpack: [dist/engine/**, dist/locks/**, dist/LICENCES.txt]
electronFuses:
  # The engine and its watchdog run on the app's own binary, as a plain Node.
  runAsNode: true
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  onlyLoadAppFromAsar: true
  enableEmbeddedAsarIntegrityValidation: true
  grantFileProtocolExtraPrivileges: false
  # There are no cookies, and encrypting them would have macOS ask for the keychain.
  enableCookieEncryption: false
  # Setting a fuse spoils the signature that Apple silicon needs, even of an unsigned app.
  resetAdHocDarwinSignature: true
npmRebuild: false
icon: renderer/public/icon.png
publish: null
fileAssociations:
  - { ext: pgn, name: PGN game, mimeType: application/vnd.chess-pgn, role: Viewer, rank: Alternate }
  - { ext: xqf, name: XQStudio game, mimeType: application/x-xqf, role: Viewer, rank: Alternate }
  - { ext: wxf, name: WXF game, mimeType: application/x-wxf, role: Viewer, rank: Alternate }
  - { ext: cbr, name: CCBridge game, mimeType: application/x-ccbridge-record, role: Viewer, rank: Alternate }
  - { ext: cbl, name: CCBridge library, mimeType: application/x-ccbridge-library, role: Viewer, rank: Alternate }

win:
  target: [nsis, portable]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  artifactName: ${productName}-${version}-setup.${ext}
portable:
  # A folder for each launch, or a second copy would delete the first one's files.
  unpackDirName: true
  artifactName: ${productName}-${version}-portable.${ext}

mac:
  category: public.app-category.board-games
  extendInfo:
    NSLocalNetworkUsageDescription: Chuhe uses your local network to play xiangqi with others in the room.
    NSBonjourServices: [_chuhe._tcp]
  target:
    - target: dmg
      arch: [arm64, x64]

linux:
  # The name `chuhe` is left for the command line tool.
  executableName: chuhe-desktop
  category: Game;BoardGame
  synopsis: Xiangqi on a local network
  maintainer: The Chuhe maintainers
  target: [AppImage, deb]
# A deb must name a home page. The project has none yet, so this is a reserved name that leads nowhere.
extraMetadata:
  homepage: https://chuhe.example
