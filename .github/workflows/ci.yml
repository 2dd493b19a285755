name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: true

jobs:
  product:
    name: Lint, types and tests
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: npm
      - name: Install the programs that the tests drive
        run: sudo apt-get update -qq && sudo apt-get install -y -qq tmux xvfb xterm openbox xdotool zsh fish
      - run: npm ci --ignore-scripts
      - run: npm run format:check
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test

  desktop:
    name: Desktop app on ${{ matrix.os }}
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci --ignore-scripts
      - name: Test the shell
        if: runner.os == 'Linux'
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq xvfb xterm openbox xdotool xcompmgr trayer dunst dbus \
            hsetroot scrot x11-utils x11-xserver-utils libnotify4 tmux screen kitty konsole sway foot \
            kwin-wayland qtwayland5 libgl1-mesa-dri
          # Ubuntu restricts the user namespaces that Chromium's sandbox needs.
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npx install-electron
          npm run test:desktop
      - name: Package the app, unsigned
        run: npm run package:desktop
        env:
          CSC_IDENTITY_AUTO_DISCOVERY: 'false'
      - uses: actions/upload-artifact@v4
        with:
          name: openpets-${{ matrix.os }}
          path: release/desktop/openpets-*
          if-no-files-found: error
