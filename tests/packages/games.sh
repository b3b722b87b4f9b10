#!/usr/bin/env bash
# Every game in examples/ builds by its own Makefile and can be played. The examples for the chip
# are programs in CMakeLists.txt, so here it is only checked that none is missing there.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"

for folder in "$root"/examples/*/ "$root"/examples/arduino/*/; do
    name=$(basename "$folder")
    if [ ! -f "$folder/Makefile" ]; then
        grep -q "^add_example(.*[ /]$name/" "$root/tests/packages/CMakeLists.txt" ||
            fail "nothing runs $folder"
        continue
    fi
    mkdir "$name"
    tar -C "$folder" --exclude build -c . | tar -C "$name" -x
    make -C "$name" WEECADE_BIN="$WEECADE_BUILD"
    for board in tft oled; do
        plays "$name" "$name/build/$name" --board $board
    done
done
