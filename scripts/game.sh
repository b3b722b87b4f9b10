#!/usr/bin/env bash
# Does the work of the Makefile in a game's folder, by way of weecade-game, which knows the folders.
#
#     game.sh PROGRAM_FOLDER CMAKE_PACKAGE_FOLDER NAME all|play|site|serve|firmware|flash
set -euo pipefail
shopt -s nullglob

root=$(cd "$(dirname "$0")/.." && pwd)
bin=$1 package=$2 name=${3:-} target=${4:-}

fail() {
    echo "weecade-game: $1" >&2
    exit "${2:-1}"
}

[[ $target =~ ^(all|play|site|serve|firmware|flash)$ ]] ||
    fail "run make in a folder made by 'weecade new NAME'" 2
[[ $PWD != *[\#\;\"\\:%\|]* ]] ||
    fail "CMake cannot build in a path with any of # ; \" \\ : % |, so move $PWD"
sources=("$PWD"/*.c "$PWD"/*.cpp)
[ ${#sources[@]} -gt 0 ] || fail "there is no .c or .cpp file in $PWD"

WEECADE_GAME_SOURCES=$(IFS=';' && echo "${sources[*]}")
export WEECADE_GAME_SOURCES WEECADE_GAMES=${GAMES:-${name}_game} WEECADE_BUILD_DIR=$PWD/build
# The builds below have their own make, which our caller's options and variables would upset.
unset MAKEFLAGS MAKELEVEL

# CMake's folders hold absolute paths, so they are of no use once the game or weecade has moved.
places="$PWD $root $package"
if [ -f build/places.txt ] && [ "$(<build/places.txt)" != "$places" ]; then
    rm -rf build/{desktop-work,web,esp-idf,platformio}
fi
mkdir -p build
echo "$places" >build/places.txt

build_program() {
    cmake -S "$root/cmake/game" -B build/desktop-work -G "Unix Makefiles" \
        -D weecade_DIR="$package" -D NAME="$name" \
        -D WEECADE_GAMES="$WEECADE_GAMES" -D WEECADE_GAME_SOURCES="$WEECADE_GAME_SOURCES" >/dev/null
    cmake --build build/desktop-work >/dev/null
    ln -sf "$bin/weecade-game" build/ # for `build/NAME new`
}

build_site() {
    "$root/scripts/install-packages.sh" site
    "$root/scripts/site.sh" build
}

case $target in
all)
    build_program
    echo "Built build/$name. To play: make play"
    ;;
play)
    build_program
    read -ra options <<<"${OPTIONS:-}"
    exec "build/$name" run ${options[@]+"${options[@]}"}
    ;;
site) build_site ;;
serve)
    build_site
    exec "$root/scripts/site.sh" serve "${SITE_PORT:-}"
    ;;
firmware) exec "$root/scripts/firmware.sh" build "${CHIP:-}" ;;
flash) exec "$root/scripts/firmware.sh" flash "${CHIP:-}" "${PORT:-}" ;;
esac
