#!/bin/sh
# Finder opens a .command file in Terminal. From there, starting is the same as on Linux.
PATH="$PATH:/opt/homebrew/bin:/usr/local/bin" COMPANION_IN_TERMINAL=1 \
    exec sh "$(dirname "$0")/start-linux.sh" "$@"
