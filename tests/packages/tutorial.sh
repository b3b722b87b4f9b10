#!/usr/bin/env bash
# Follows docs/tutorial.md: each C block is saved under the name on its first line, and each shell
# block is run, but for `make flash`. `make play` closes its window after a second.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
PATH=$WEECADE_BUILD:$PATH
export CFLAGS="-Wextra -Werror" OPTIONS="--autoplay --ticks 120"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

awk '/^```c$/ { getline; print "cat >" $2 " <<\"END\""; ending = "END"; inside = 1; next }
     /^```sh$/ { ending = ""; inside = 1; next }
     /^```$/ { print ending; inside = 0 }
     inside && !/^make flash/' "$root/docs/tutorial.md" >steps.sh
# shellcheck source=/dev/null
. ./steps.sh >output.txt

[[ -s oled.png && -s stars.gif ]] || fail "the pictures are missing"
contains "$(build/stars list)" "STAR CATCH"
contains "$(tail -n 1 ../output.txt)" '"ticks": 1200,'
for board in tft oled; do
    plays stars build/stars --board $board
done
