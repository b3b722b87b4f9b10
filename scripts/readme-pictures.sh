#!/usr/bin/env bash
# Films the games for the README and the manual.
set -euo pipefail
cd "$(dirname "$0")/.."

weecade=${1:-build/weecade}

# film GAME TICKS OPTION...
film() {
    "$weecade" run "$1" --headless --seed 3 --scale 2 --ticks "$2" "${@:3}" --gif "docs/images/games/$1.gif"
}

film breakout 1800 --autoplay
film arcade 2400 --autoplay --level 3
film flappy 1800 --autoplay
film soccer 2400
film snake 1800 --autoplay --level 2 --panel st7735
film stack 1200 --autoplay
film burrow 1100 --autoplay --level 3
film comet 1800 --autoplay --level 3
