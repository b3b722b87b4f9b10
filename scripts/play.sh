#!/usr/bin/env bash
# Opens the arcade in a window. With no display, it films the autopilot instead.
set -euo pipefail
cd "$(dirname "$0")/.."

if [ -n "${DISPLAY:-}${WAYLAND_DISPLAY:-}${SDL_VIDEODRIVER:-}" ] || [ "$(uname)" = Darwin ]; then
    exec build/weecade run
fi
build/weecade run breakout --headless --autoplay --ticks 3600 --scale 3 --gif build/breakout.gif
echo "There is no display, so the autopilot played: see $PWD/build/breakout.gif"
