#!/usr/bin/env bash
# Follows the two tutorials: each C block is saved under the name on its first line, and each shell
# block is run, but for `make flash`. `make play` closes its window after a second.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
PATH=$WEECADE_BUILD:$PATH
export CFLAGS="-Wextra -Werror" OPTIONS="--autoplay --ticks 120"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

follow() {
    awk '/^```c$/ { getline; print "cat >" $2 " <<\"END\""; ending = "END"; inside = 1; next }
         /^```sh$/ { ending = ""; inside = 1; next }
         /^```$/ { print ending; inside = 0 }
         inside && !/^make flash/' "$root/docs/make/$1" >steps.sh
    # shellcheck source=/dev/null
    . ./steps.sh >output.txt
}

follow tutorial.md
[[ -s oled.png && -s stars.gif ]] || fail "the pictures are missing"
contains "$(build/stars list)" "STAR CATCH"
contains "$(tail -n 1 ../output.txt)" '"ticks": 1200,'
for board in tft oled; do
    plays stars build/stars --board $board
done

cd "$scratch"
export WEECADE_DOCS=$root/docs
follow tutorial-platformer.md
[ "$(wc -l <hop.c)" -lt 120 ] || fail "the platformer has grown to 120 lines"
for board in tft oled handheld; do
    plays hop build/hop --board $board
    contains "$(build/hop run --headless --autoplay --stats --board $board)" '"state": "won"'
done
build/hop run --headless --ticks 120 --wav title.wav
[ "$(tail -c +45 title.wav | tr -d '\0' | wc -c)" -gt 1000 ] || fail "there is no music"
