#!/usr/bin/env bash
# `make watch` shows a saved change at the same point of the game, and outlasts a compile error.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"
export SDL_VIDEODRIVER=dummy SDL_AUDIODRIVER=dummy

"$WEECADE_BUILD/weecade" new tally
cd tally
cat >tally.c <<'END'
#include <weecade.h>
static void update(void *state) {
    wee_add_score(wee_pressed(WEE_A) ? 1 : 0);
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
