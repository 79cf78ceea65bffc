#!/bin/sh
# Finds Python, installs what is missing, starts the server and opens the host's page.
here="$(cd "$(dirname "$0")" && pwd)"

# A file manager gives no terminal, and the host needs one to read errors and to stop the server.
if [ ! -t 1 ] && [ -n "$DISPLAY$WAYLAND_DISPLAY" ] && [ -z "$COMPANION_IN_TERMINAL" ]; then
    export COMPANION_IN_TERMINAL=1
    for terminal in "x-terminal-emulator -e" "gnome-terminal --" "ptyxis --" "konsole -e" \
        "xfce4-terminal -x" "xterm -e"; do
        if command -v "${terminal% *}" >/dev/null; then
            exec $terminal "$here/start-linux.sh" "$@"
        fi
    done
fi

stop() {
    if [ -t 0 ]; then
        printf "Press Enter to close. "
        read -r _
    fi
    exit 1
}

# Plain python3 comes last: on a new Mac it only offers to install the developer tools.
for python in python3.13 python3.12 python3.11 python3.14 python3; do
    if "$python" -c "import sys; sys.exit(sys.version_info < (3, 11))" 2>/dev/null; then
        "$python" "$here/run" --browser --next-free-port "$@" || stop
        exit
    fi
done
echo "The companion needs Python 3.11 or newer, and none was found."
echo "Get it from https://www.python.org/downloads/ and start this again."
echo "On Debian, Ubuntu or Raspberry Pi OS: sudo apt install python3 python3-venv"
stop
