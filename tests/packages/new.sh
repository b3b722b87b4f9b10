#!/usr/bin/env bash
# `weecade new`, and the folder that it makes.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
weecade=$WEECADE_BUILD/weecade

echo "Names that cannot work are refused, and leave nothing"
for name in '' thirteen_long 9lives Snake my-game 'my game' ../up a/b _x é "\$(x)" --fast; do
    fails 2 "cannot name a game" "$weecade" new "$name"
done
for name in web site; do fails 2 "in the build folder" "$weecade" new $name; done
for name in levels wee wee_play; do
    fails 2 "weecade's own" "$weecade" new "$name"
done
fails 2 "one name" "$weecade" new
fails 2 "one name" "$weecade" new two names
[ -z "$(ls -A)" ] || fail "left behind: $(ls -A)"

echo "What is already there is kept"
mkdir empty
echo mine >file
for name in empty file; do fails 1 "already exists" "$weecade" new $name; done
[[ -z $(ls -A empty) && $(<file) == mine ]] || fail "something was overwritten"

echo "A write that fails leaves nothing"
fails 1 "cannot write" bash -c "trap '' XFSZ; ulimit -f 0; exec \"\$0\" new full" "$weecade"
[ ! -e full ] || fail "left behind: full"

echo "Names that the starter or CMake also use can still be had"
for name in pipe clock flappy; do
    "$weecade" new $name
    make -C $name
    plays $name $name/build/$name
done

echo "The starter can be played on every panel, with each of its buttons"
new_game_works "$weecade"
for panel in $("$weecade" list | sed '1,/^Panels:/d' | awk '{print $1}'); do
    plays spin spin/build/spin --panel "$panel"
done
# With this seed, the second press finds the ring on the disc and the third does not.
for case in "oled a" "tft left" "tft right"; do
    read -r board button <<<"$case"
    for tick in 10 180 200; do printf '%s\n' "$tick +$button" "$((tick + 4)) -$button"; done >presses
    contains "$(spin/build/spin run --headless --board "$board" --seed 1 --input presses --stats)" \
        '"state": "over", "score": 2,'
done

echo "It opens a window, and has weecade's commands"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy
contains "$(make -C spin play OPTIONS="--ticks 30 --stats")" '{"game": "spin",'
plays breakout spin/build/spin breakout
spin/build/spin new child
make -C child

echo "The folder can be moved, and takes more files, in C and C++"
mv spin "game #1"
fails 2 "cannot build in a path with" make -C "game #1"
mv "game #1" "moved (it's \$here) & é"
cd moved*
echo 'int bonus(void) { return 40; }' >"more rules.c"
cat >second.cpp <<'END'
#include <weecade_board.h>
#include <weecade_desktop.h>
#include <weecade_display.h>
#include <weecade_esp32.h>
extern "C" int bonus(void);
struct State { char bytes[WEE_STATE_MAX]; };
extern "C" const wee_game second = {
    .name = "second",
    .state_size = WEE_STATE(State),
    .update = [](void *) { wee_add_score(bonus() + 2), wee_finish(WEE_WON); },
    .draw = [](const void *) { wee_text(0, 0, "C++", WEE_WHITE, WEE_DOUBLE | WEE_SMALL); },
};
END
make GAMES="spin_game second"
contains "$(build/spin run second --headless --autoplay --stats)" '"state": "won", "score": 42,'
fails 2 breakout build/spin run breakout --headless --ticks 1

echo "Subfolders, the maths library, flags, art and quoted options all work"
mkdir -p deep/er art
echo '#define HALF 20' >half.h
cat >deep/er/more.c <<'END'
#include "art/art.h"
#include <half.h>
#include <math.h>
volatile float angle;
int bonus(void) { return (int)sinf(angle) + HALF + EXTRA + (int)art_palette[0]; }
END
echo 000005 >art/palette.hex
mv "more rules.c" rules.txt
for extra in 15 16; do
    contains "$(make play GAMES="spin_game second" CFLAGS=-DEXTRA=$extra \
        OPTIONS="second --headless --autoplay --stats --png 'my shot.png'")" "\"score\": $((extra + 27)),"
done
[ -s "my shot.png" ] || fail "the picture is missing"
fails 2 "unmatched quote" make play CFLAGS=-DEXTRA=0 OPTIONS="--png 'shot"
rm -r deep art
mv rules.txt "more rules.c"

echo "State that is too large says so, in either language"
sed -i 's/WEE_STATE_MAX/& + 1/' second.cpp
fails 2 "the state is too large" make
rm second.cpp
sed -i 's/WEE_STATE(int)/WEE_STATE(struct { int gaps[WEE_STATE_MAX]; })/' spin.c
fails 2 "the state is too large" make

echo "The firmware's build is handed the game and the board"
mkdir "$scratch/tools"
cat >"$scratch/tools/idf.py" <<'END'
#!/bin/sh
echo "$* with $WEECADE_GAMES from $WEECADE_GAME_SOURCES" >>"$WEECADE_BUILD_DIR/calls"
mkdir -p "$4/bootloader" "$4/partition_table"
touch "$4/bootloader/bootloader.bin" "$4/partition_table/partition-table.bin" "$4/weecade.bin"
END
chmod +x "$scratch/tools/idf.py"
PATH=$scratch/tools:$PATH make flash CHIP=esp32c3 PORT="$scratch/port"
contains "$(<build/calls)" "-p $scratch/port flash with spin_game builtin from $PWD/more rules.c;$PWD/spin.c"
[ -f build/firmware/esp32c3/weecade.bin ] || fail "the firmware is not in the game's folder"

echo "Without weecade, make says what to set"
PATH=$scratch/tools fails 2 WEECADE_BIN "$(command -v make)" WEECADE_BIN=/nowhere
make clean
[ ! -e build ] || fail "make clean left build/"
