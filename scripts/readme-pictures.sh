#!/usr/bin/env bash
# Films each game on its home board for the README, and takes the stills of the games' own pages.
set -euo pipefail
cd "$(dirname "$0")/.."

# film GAME TICKS OPTION...
film() {
    build/weecade run "$1" --headless --seed 3 --scale 2 --ticks "$2" "${@:3}" --gif "docs/images/games/$1.gif"
}

# still NAME GAME TICKS OPTION...
still() {
    build/weecade run "$2" --headless --autoplay --seed 3 --ticks "$3" "${@:4}" --png "docs/images/games/$1.png"
}

film breakout 1800 --autoplay
film arcade 2400 --autoplay --level 3
film flappy 1800 --autoplay
film soccer 2400

still breakout-play breakout 900 --scale 2
still flappy-oled flappy 1080 --scale 3
still flappy-tft flappy 1080 --scale 2 --panel st7735 --rotation 90
still soccer-oled soccer 600 --scale 3
still soccer-tft soccer 540 --scale 2 --panel st7735 --rotation 90
