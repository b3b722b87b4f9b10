#!/usr/bin/env bash
# Converts the art of the built-in games. The C is kept beside it, as Arduino and ESP-IDF run no
# converter.
#
#     art.sh [WEECADE_PROGRAM] [--check]
set -euo pipefail
shopt -s nullglob

root=$(cd "$(dirname "$0")/.." && pwd)
program=$(realpath "${1:-$root/build/weecade}")
cd "$root"
for folder in src/games/*/art; do
    "$program" art "$folder" --prefix "wee_$(basename "${folder%/art}")_" "${@:2}"
done
