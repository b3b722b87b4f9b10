#!/usr/bin/env bash
# `make watch` shows a saved change at the same point of the game, outlasts a compile error and a
# crash, and goes on saving.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

"$WEECADE_BUILD/weecade" new tally
cd tally
cat >tally.c <<'END'
#include <weecade.h>
static void update(void *state) {
    wee_add_score(wee_pressed(WEE_A) ? 1 : 0);
    wee_remember(0, wee_max(wee_recall(0), wee_score()));
    if (wee_ticks() == 0) {
        wee_log("recalled %d.", wee_recall(0));
    }
    if (wee_ticks() % 12 == 0) {
        wee_log("score %d.", wee_score());
    }
}
static void draw(const void *state) {
    wee_number(0, 0, wee_score(), WEE_WHITE, 0);
}
const wee_game tally_game = {.name = "tally", .update = update, .draw = draw};
END
printf '%s\n' '10 +a' '14 -a' '20 +a' '24 -a' '30 +a' '34 -a' >presses
setsid make watch OPTIONS="--input presses" 2>log &
trap 'kill -- -$!; wait; rm -rf "$scratch"' EXIT

await() {
    for _ in {1..6000}; do
        ! grep -qF "$1" log || return 0
        sleep 0.05
    done
    fail "never saw '$1' in: $(tail -n 5 log)"
}

await "score 3."
sed -i 's/? 1 :/? 100 :/' tally.c
await "score 300."
sed -i 's/? 100 :/? oops :/' tally.c
await "goes on as it was"
mkdir more
echo 'int oops(void) { return 7; }' >more/oops.c
sed -i 's/? oops :/? oops() + wee_sqrt(0) :/; 1a int oops(void);' tally.c
await "score 21."
[ "$(grep -c 'score 0\.' log)" -le 1 ] || fail "the log was printed again"

sed -i 's/return 7;/return *(volatile int *)0;/' more/oops.c
await "crashed on a bad pointer or endless recursion at tick 10; waiting"
sed -i 's/"tally"/"Bad Name"/; s/oops() +/9 +/' tally.c
await "the changed game cannot start"
sed -i 's/"Bad Name"/"tally"/' tally.c
await "score 27."
kill -- -$!
wait || true
trap 'rm -rf "$scratch"' EXIT
contains "$(build/tally run --headless --input presses --save "$XDG_DATA_HOME"/weecade/*.save 2>&1)" "recalled 27."
