#!/usr/bin/env bash
# Builds a cart.
#
#     cart.sh WEECADE_PROGRAM CART.wee C_NAME SOURCE... [-COMPILER_OPTION...]
#
# C_NAME is the wee_game in those C and C++ sources.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
weecade=$1 cart=$2 game=$3
shift 3

fail() {
    echo "cart: $1" >&2
    exit 1
}

sources=("$root/cart/support.c") options=() linker=clang
for argument in "$@"; do
    if [[ $argument == -* ]]; then options+=("$argument"); else sources+=("$argument"); fi
    [[ $argument != *.cpp ]] || linker=clang++
done
command -v clang >/dev/null ||
    fail "clang is missing; on Debian, install: $(xargs <"$root/scripts/packages/cart.txt")"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# In two steps, as clang would otherwise run any wasm-opt that it finds, which drops the names.
objects=() jobs=()
for source in "${sources[@]}"; do
    standard=gnu11
    [[ $source != *.cpp ]] || standard=gnu++20
    objects+=("$work/${#objects[@]}.o")
    clang --target=wasm32-wasi "@$root/cart/compile.txt" -std=$standard -I "$root/src" ${options[@]+"${options[@]}"} \
        -c "$source" -o "${objects[${#objects[@]} - 1]}" &
    jobs+=($!)
done
failed=0
for job in "${jobs[@]}"; do
    wait "$job" || failed=1
done
((failed == 0)) || exit 1

$linker --target=wasm32-wasi "@$root/cart/link.txt" "-Wl,--export=$game" "${objects[@]}" -o "$work/game.wasm"
"$weecade" pack "$work/game.wasm" "$cart"
