#!/usr/bin/env bash
# Builds the Debian package, deletes the sources, and uses the package unpacked in an odd place.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"

copy_checkout checkout
cmake -S checkout -B checkout/build --log-level=WARNING
cmake --build checkout/build -j 2 --target weecade >/dev/null
(cd checkout/build && cpack)
mv checkout/build/weecade_*.deb weecade.deb
rm -r checkout

echo "It depends on what it links and on what builds a game"
for package in libc6 libsdl2-2.0-0 libpng16 libcgif0 libsdl2-dev gcc make cmake; do
    contains " $(dpkg-deb --field weecade.deb Depends)" " $package"
done

prefix="$scratch/it's unpacked/usr"
dpkg-deb --extract weecade.deb "$(dirname "$prefix")"
listing=$(find "$prefix")
contains "$("$prefix/bin/weecade" --version)" "weecade $(dpkg-deb --field weecade.deb Version)"
plays breakout "$prefix/bin/weecade" breakout

echo "A new game, also through a link to the program, and as a web page"
ln -s "$prefix/bin/weecade" link
new_game_works ./link
make -C spin site
grep -qa spin spin/build/site/*.wasm || fail "the page lacks the game"

echo "find_package"
mkdir user
cat >user/CMakeLists.txt <<'END'
cmake_minimum_required(VERSION 3.16)
project(user C)
find_package(weecade 0.1 REQUIRED COMPONENTS desktop)
weecade_add_game(spin ../spin/spin.c)
END
cmake -S user -B user/build -D CMAKE_PREFIX_PATH="$prefix" >/dev/null
cmake --build user/build >/dev/null
plays spin user/build/spin

echo "pkg-config"
cat >main.c <<'END'
#include <weecade_desktop.h>
extern const wee_game spin_game;
int main(int argc, char **argv) {
    static const wee_game *const games[] = {&spin_game, NULL};
    return wee_desktop_main(argc, argv, games);
}
END
ln -s "$prefix" plain
PKG_CONFIG_PATH=plain/lib/pkgconfig pkg-config --cflags --libs weecade | xargs cc main.c spin/spin.c
plays spin ./a.out

diff <(echo "$listing") <(find "$prefix") || fail "something was written into the package"
