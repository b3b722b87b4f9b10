#!/usr/bin/env bash
# building.sh WEECADE_PROGRAM
# A cart can use every call in weecade.h, and what it cannot use is refused by name.
set -euo pipefail
weecade=$1
root=$(cd "$(dirname "$0")/../.." && pwd)
cd "$(mktemp -d)"
trap 'rm -r "$PWD"' EXIT

# build DECLARATIONS STATEMENTS [CFLAGS]
build() {
    cat >game.c <<END
#include <stdio.h>
#include <stdlib.h>
#include <weecade.h>
$1
static void update(void *state) { $2; }
static void draw(const void *state) {}
const wee_game game = {.name = "game", .update = update, .draw = draw};
END
    WEECADE_CFLAGS="-w ${3:-}" "$root/scripts/cart.sh" "$weecade" game.wee game game.c 2>said.txt
}

expect_refusal() {
    local problem=$1
    shift
    if build "$@" || ! grep -qF "$problem" said.txt; then
        echo "expected '$problem' for: $*" >&2
        cat said.txt >&2
        exit 1
    fi
}

calls=$(sed -nE '/^(static|typedef|extern)/d; s/^[a-z].*[ *](wee_[a-z_]+)\(.*/\1,/p' "$root/src/weecade.h")
(($(wc -l <<<"$calls") > 50))
build "void *volatile calls[] = {$calls};" "calls[wee_ticks()] = calls[0]" || ! cat said.txt
wasm-validate game.wee

# An option may be two words, and C does not get those of C++. snprintf brings no library with it.
WEECADE_CXXFLAGS=-std=c++17 build "" 'snprintf(state, 9, FORMAT, wee_ticks())' "-D 'FORMAT=\"%d s\"'" ||
    ! cat said.txt
(($(wc -c <game.wee) < 1000))

expect_refusal "undefined symbol: lives" "extern int lives;" "wee_add_score(lives)"
expect_refusal "needs 'missing'" "void missing(void);" "missing()"
expect_refusal "has no heap" "void *volatile kept;" "kept = malloc(10)"
expect_refusal "need no system" "#include <time.h>" "wee_add_score(time(NULL))"
expect_refusal "over 16 KB of variables" "volatile char big[17000];" "big[0]++"
expect_refusal "uses SIMD" "typedef int four __attribute__((vector_size(16)));" \
    "*(volatile four *)state *= 3" -msimd128
expect_refusal "uses tail calls" "void (*volatile next)(void *);" "next(state)" -mtail-call
expect_refusal "uses threads" "" "__atomic_add_fetch((int *)state, 1, __ATOMIC_SEQ_CST)" -matomics
