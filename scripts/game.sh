#!/usr/bin/env bash
# Does the work of the Makefile in a game's folder, by way of weecade-game, which knows the folders.
#
#     game.sh PROGRAM_FOLDER CMAKE_PACKAGE_FOLDER NAME all|play|watch|cart|send|share|site|serve|firmware|flash
set -euo pipefail
shopt -s nullglob

root=$(cd "$(dirname "$0")/.." && pwd)
bin=$1 package=$2 name=${3:-} target=${4:-}

fail() {
    echo "weecade-game: $1" >&2
    exit "${2:-1}"
}

[[ $target =~ ^(all|play|watch|cart|send|share|site|serve|firmware|flash)$ ]] ||
    fail "run make in a folder made by 'weecade new NAME'" 2
[[ $PWD != *[\#\;\"\\:%\|]* ]] ||
    fail "CMake cannot build in a path with any of # ; \" \\ : % |, so move $PWD"

# Converts the art, if it has changed, and lists the sources.
gather() {
    if [ -d art ]; then
        # A game that converts its pictures by hand may keep anything there.
        "$bin/weecade" art --prefix "${name}_" ||
            ! grep -rqF --include='*.[ch]' --include='*.[ch]pp' art/art.h . || return
    fi
    mapfile -d '' sources < <(files_here '(' -name '*.c' -o -name '*.cpp' ')' -print0 | LC_ALL=C sort -z)
    [ ${#sources[@]} -gt 0 ] || fail "there is no .c or .cpp file in $PWD"
    sources=("${sources[@]/#./"$PWD"}")
    WEECADE_GAME_SOURCES=$(IFS=';' && echo "${sources[*]}")
}

files_here() {
    find -L . '(' -path ./build -o -name '.?*' ')' -prune -o -type f "$@"
}

gather
export WEECADE_GAME_SOURCES WEECADE_GAMES=${GAMES:-${name}_game} WEECADE_BUILD_DIR=$PWD/build
export WEECADE_GAME_FOLDER=$PWD WEECADE_CFLAGS=${CFLAGS:-} WEECADE_CXXFLAGS=${CXXFLAGS:-}
unset CFLAGS CXXFLAGS
# The linker's own words for this puzzle a beginner. Only it can be sure, so this is no failure.
for game in $WEECADE_GAMES; do
    [[ $game =~ ^(builtin$|wee_) ]] || grep -qwF -- "$game" "${sources[@]}" ||
        echo "weecade-game: no source defines $game; rename your wee_game, or change GAMES in the Makefile" >&2
done
# The builds below have their own make, which our caller's options and variables would upset.
unset MAKEFLAGS MAKELEVEL

# CMake's folders hold absolute paths, so they are of no use once the game or weecade has moved.
places="$PWD $root $package"
if [ -f build/places.txt ] && [ "$(<build/places.txt)" != "$places" ]; then
    rm -rf build/{desktop-work,web,esp-idf,platformio}
fi
mkdir -p build
echo "$places" >build/places.txt

configure() {
    cmake -S "$root/cmake/game" -B build/desktop-work -G "Unix Makefiles" \
        -D weecade_DIR="$package" -D NAME="$name" \
        -D WEECADE_GAMES="$WEECADE_GAMES" -D WEECADE_GAME_SOURCES="$WEECADE_GAME_SOURCES" >/dev/null
}

compile() {
    make -C build/desktop-work -j "$(getconf _NPROCESSORS_ONLN)" "$@" >/dev/null
}

build_program() {
    configure
    compile
    ln -sf "$bin/weecade-game" build/ # for `build/NAME new`
}

# Splits text into `options` as a shell would, quotes and all, but runs nothing in it.
split() {
    xargs -r printf '%s\0' <<<"$1" >build/options || fail "there is an unmatched quote in: $1" 2
    mapfile -d '' options <build/options
}

build_cart() {
    "$root/scripts/install-packages.sh" cart
    "$root/scripts/cart.sh" "$bin/weecade" "build/$name.wee" "${WEECADE_GAMES%% *}" "${sources[@]}"
}

# Each build has a name of its own, as a program cannot load two libraries of one name.
build_library() {
    local before=$WEECADE_GAME_SOURCES
    gather || return
    [ "$WEECADE_GAME_SOURCES" = "$before" ] || configure || return
    compile objects/fast && compile watched/fast || return
    cp build/desktop-work/libwatched.so "build/watch/$1.so"
    ln -sf "$1.so" build/watch/newest
}

fingerprint() {
    files_here ! -path './art/art.[ch]' \
        '(' -path './art/*' -o -name '*.[ch]' -o -name '*.[ch]pp' ')' -printf '%p %s %T@\n'
}

# Builds the library after each change, for as long as this script's process lasts.
rebuild_on_change() {
    local seen=$1 now builds=0
    while kill -0 $$ 2>/dev/null; do
        sleep 0.05
        now=$(fingerprint 2>/dev/null) || continue # an editor may be replacing a file
        [ "$now" != "$seen" ] || continue
        seen=$now
        build_library $((builds += 1)) || echo "The game goes on as it was." >&2
    done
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
    split "${OPTIONS:-}"
    exec "build/$name" run "${options[@]}"
    ;;
watch)
    first=$(fingerprint)
    build_program
    compile watched/fast
    split "${OPTIONS:-}"
    rm -rf build/watch
    mkdir build/watch
    rebuild_on_change "$first" &
    exec "build/$name" run --watch build/watch/newest "${options[@]}"
    ;;
cart)
    build_cart
    echo "Built build/$name.wee. To play: weecade run build/$name.wee. To put it on a board: make send"
    ;;
send)
    ports=(/dev/ttyUSB* /dev/ttyACM* /dev/cu.usb*)
    [ -n "${PORT:-}" ] || [ ${#ports[@]} -eq 1 ] ||
        fail "name the port of the board, as in: make send PORT=/dev/ttyUSB0" 2
    build_cart
    exec "$bin/weecade" send "build/$name.wee" --port "${PORT:-${ports[0]}}"
    ;;
share)
    "$root/scripts/install-packages.sh" site
    exec "$root/scripts/site.sh" share "build/$name.html"
    ;;
site) build_site ;;
serve)
    build_site
    exec "$root/scripts/site.sh" serve "${SITE_PORT:-}"
    ;;
firmware) exec "$root/scripts/firmware.sh" build "${CHIP:-}" ;;
flash) exec "$root/scripts/firmware.sh" flash "${CHIP:-}" "${PORT:-}" ;;
esac
