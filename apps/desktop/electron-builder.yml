# For `npm run package:desktop`. Paths count from dist/desktop, which is the app itself.
appId: openpets.companion
artifactName: openpets-companion-${version}-${os}-${arch}.${ext}
icon: ../icons/icon.png
directories:
  output: ../../release/desktop
npmRebuild: false
files:
  - '*.cjs'
  - '*.LICENSE.txt'
# The host copies bundles out of these files and starts a worker from one, so they stay unpacked.
extraResources:
  - from: ..
    to: product
    filter:
      - '**/*'
      - '!desktop{,/**/*}'
electronFuses:
  runAsNode: false
  enableNodeOptionsEnvironmentVariable: false
  enableNodeCliInspectArguments: false
  grantFileProtocolExtraPrivileges: false
  enableEmbeddedAsarIntegrityValidation: true
  onlyLoadAppFromAsar: true
  # Changing a fuse breaks the signature without which Apple silicon starts nothing.
  resetAdHocDarwinSignature: true
mac:
  target: dmg
  category: public.app-category.developer-tools
  extendInfo:
    LSUIElement: true
win:
  target: nsis
linux:
  target: AppImage
  category: Development
# The default desktop entry would pass --no-sandbox.
appImage:
  executableArgs: []
