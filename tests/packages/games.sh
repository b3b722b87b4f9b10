#!/usr/bin/env bash
# A built-in game uses only what a maker's can, so it builds in a new game's folder. The examples for
# the chip are programs in CMakeLists.txt, so here it is only checked that none is missing there.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"

for folder in "$root"/examples/*/main "$root"/examples/arduino/*/; do
    name=$(basename "${folder%/main}")
    grep -q "^add_example(.*[ /]$name/" "$root/tests/packages/CMakeLists.txt" ||
        fail "nothing runs $folder"
done

"$WEECADE_BUILD/weecade" new mine
rm mine/mine.c
cp -r "$root"/src/games/snake/* mine
rm mine/art/art.[ch]
make -C mine GAMES=wee_snake
for board in tft oled; do
    plays snake mine/build/mine snake --board $board
done
