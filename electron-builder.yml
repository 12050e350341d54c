appId: app.chuhe.desktop
productName: Chuhe
copyright: The Chuhe maintainers
directories:
  output: release
# Everything is bundled into dist, so no node_modules are shipped. The command line tool belongs to the npm package.
files:
  - dist/**
  - '!dist/cli*.js'
  - LICENSE
asarUnpack: [dist/engine/**, dist/locks/**, dist/LICENCES.txt]
electronFuses:
  # An outside engine's watchdog runs on the app's own binary, as a plain Node.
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
afterAllArtifactBuild: ./packaging/portable.js

win:
  target: [nsis]
nsis:
  oneClick: false
  allowToChangeInstallationDirectory: true
  include: packaging/open-with.nsh
  artifactName: ${productName}-${version}-setup.${ext}

mac:
  category: public.app-category.board-games
  # Electron's own minimum, since version 44.
  minimumSystemVersion: '13.0'
  # An alternate is offered under Open With, and yields the default to any other program.
  fileAssociations:
    - { ext: [pgn, xqf, wxf, cbr, cbl], name: Xiangqi record, role: Viewer, rank: Alternate }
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
  mimeTypes: [application/vnd.chess-pgn, application/x-xqf, application/x-wxf, application/x-ccbridge]
  target: [AppImage, deb]
deb:
  fpm: [packaging/mime-types.xml=/usr/share/mime/packages/chuhe-desktop.xml]
# A deb must name a home page. The project has none yet, so this is a reserved name that leads nowhere.
extraMetadata:
  homepage: https://chuhe.example
