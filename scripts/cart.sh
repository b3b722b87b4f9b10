#!/usr/bin/env bash
# Builds a cart.
#
#     cart.sh WEECADE_PROGRAM CART.wee C_NAME SOURCE...
#
# C_NAME is the wee_game in those C and C++ sources. WEECADE_GAME_FOLDER is searched for their
# includes, and WEECADE_CFLAGS and WEECADE_CXXFLAGS are given to their compiler.
set -euo pipefail

root=$(cd "$(dirname "$0")/.." && pwd)
weecade=$1 cart=$2 game=$3
shift 3

fail() {
    echo "cart: $1" >&2
    exit 1
}

command -v clang >/dev/null ||
    fail "clang is missing; on Debian, install: $(xargs <"$root/scripts/packages/cart.txt")"

work=$(mktemp -d)
trap 'rm -r "$work"' EXIT

# compile SOURCE FLAGS. xargs splits the flags as a shell would, but runs nothing in them.
compile() {
    objects+=("$work/${#objects[@]}.o")
    xargs clang --target=wasm32-wasi "@$root/cart/compile.txt" -I "$root/src" \
        -I "${WEECADE_GAME_FOLDER:-.}" -c "$1" -o "${objects[${#objects[@]} - 1]}" <<<"$2" &
    jobs+=($!)
}

# In two steps, as clang would otherwise run any wasm-opt that it finds, which drops the names.
objects=() jobs=() linker=clang
compile "$root/cart/support.c" -std=gnu11
for source in "$@"; do
    if [[ $source == *.cpp ]]; then
        linker=clang++
        compile "$source" "-std=gnu++20 ${WEECADE_CXXFLAGS:-}"
    else
        compile "$source" "-std=gnu11 ${WEECADE_CFLAGS:-}"
    fi
done
failed=0
for job in "${jobs[@]}"; do
    wait "$job" || failed=1
done
((failed == 0)) || exit 1

$linker --target=wasm32-wasi "@$root/cart/link.txt" "-Wl,--export=$game" "${objects[@]}" -o "$work/game.wasm"
"$weecade" pack "$work/game.wasm" "$cart"
