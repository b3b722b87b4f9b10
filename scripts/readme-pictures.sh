#!/usr/bin/env bash
# Films the games for the README, and makes the contact sheet on each game's page with ImageMagick.
set -euo pipefail
cd "$(dirname "$0")/.."

weecade=${1:-build/weecade}
stills=$(mktemp -d)
trap 'rm -r "$stills"' EXIT

# film GAME TICKS OPTION...
film() {
    "$weecade" run "$1" --headless --seed 3 --scale 2 --ticks "$2" "${@:3}" --gif "docs/images/games/$1.gif"
}

# sheet GAME LEVEL:TICKS LEVEL:TICKS: its title and two moments of play, at 4x, in colour and on an OLED.
sheet() {
    local panel moment level pictures=()
    for panel in st7735 ssd1306; do
        for moment in :30 "${@:2}"; do
            level=${moment%:*}
            pictures+=("$stills/$panel-$moment.png")
            "$weecade" run "$1" --headless --autoplay --seed 3 --scale 4 --panel $panel --set left=19 --set right=27 \
                ${level:+--level "$level"} --ticks "${moment#*:}" --png "${pictures[-1]}"
        done
    done
    montage "${pictures[@]}" -tile 3x -geometry +8+8 -background '#445' -strip "PNG8:docs/images/sheets/$1.png"
}

film breakout 1800 --autoplay
film arcade 2400 --autoplay --level 3
film flappy 1800 --autoplay
film soccer 2400
film snake 1800 --autoplay --level 2 --panel st7735
film stack 1200 --autoplay
film burrow 1100 --autoplay --level 3
film comet 1800 --autoplay --level 3

sheet breakout :900 :3300
sheet arcade 1:1500 5:1400
sheet flappy :1080 :2650
sheet cup 1:700 4:1900
sheet snake 2:1000 5:1300
sheet stack :1500 12:700
sheet burrow 3:620 14:650
sheet comet 1:9800 3:1560
