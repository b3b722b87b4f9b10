#!/usr/bin/env bash
# Makes the pictures of docs/play/troubleshooting.md, by giving the firmware the wrong idea of the panel.
set -euo pipefail
cd "$(dirname "$0")/.."

# picture NAME GAME OPTION...
picture() {
    build/weecade run "${@:2}" --headless --autoplay --seed 1 --ticks 400 \
        --png "docs/images/trouble/$1.png"
}

picture tft-right breakout
picture noisy-edge breakout --panel st7735-green --set panel=st7735-red
picture red-blue breakout --panel st7735-red --fresh
picture negative breakout --set invert=on
picture cut-off breakout --panel st7735-80x160 --fresh
picture upside-down breakout --rotation 180 --fresh

picture oled-right soccer
picture sh1106 soccer --panel sh1106 --set panel=ssd1306
picture shifted soccer --set offset-x=2 --panel sh1106
picture squashed soccer --panel ssd1306-128x32 --fresh
picture stretched soccer --set panel=ssd1306-128x32
