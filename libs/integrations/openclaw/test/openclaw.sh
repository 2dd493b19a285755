#!/bin/sh
# Stands in for OpenClaw. It answers from files beside it, which its plugin commands swap for
# those of the state that the command leads to.
PATH=/usr/bin:/bin
cd "$(dirname "$0")" || exit 1
# Another state folder starts as a copy, and then has plugins of its own.
if [ -n "$OPENCLAW_STATE_DIR" ]; then
  [ -e "$OPENCLAW_STATE_DIR/version" ] || cp -R . "$OPENCLAW_STATE_DIR"
  cd "$OPENCLAW_STATE_DIR" || exit 1
fi
[ "$1" = --version ] && exec cat version
echo "$*" >> log
case "$2" in
  list | inspect) [ -e hang ] && exec sleep 600 || exec cat "$2" ;;
  *) [ ! -d "after-$2" ] || cp "after-$2"/* . ;;
esac
