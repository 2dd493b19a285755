#!/bin/sh
# Stands in for OpenClaw. It answers from files beside it, which its plugin commands swap for
# those of the state that the command leads to.
PATH=/usr/bin:/bin
cd "$(dirname "$0")" || exit 1
[ "$1" = --version ] && exec cat version
echo "$*" >> log
case "$2" in
  list | inspect) [ -e hang ] && exec sleep 600 || exec cat "$2" ;;
  *) [ ! -d "after-$2" ] || cp "after-$2"/* . ;;
esac
