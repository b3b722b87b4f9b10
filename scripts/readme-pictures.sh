#!/usr/bin/env bash
# Films each game's autopilot on its home board for the README.
set -euo pipefail
cd "$(dirname "$0")/.."

# film GAME TICKS OPTION...
film() {
    build/weecade run "$1" --headless --seed 3 --scale 2 --ticks "$2" "${@:3}" --gif "docs/images/$1.gif"
}

film breakout 1800 --autoplay
film arcade 2400 --autoplay --level 3
film flappy 1800 --autoplay
film soccer 2400
