#!/usr/bin/env bash
# A project takes weecade by FetchContent from a git URL, and gets nothing that it did not ask for.
# shellcheck source=tests/packages/common.sh
. "$(dirname "$0")/common.sh"

copy_checkout upstream
git -C upstream init -q -b main
git -C upstream add -A
git -C upstream -c user.name=test -c user.email=test@example.com commit -q -m Everything

mkdir user
sed s/starter/mine/g "$root/starter/starter.c" >user/mine.c
cat >user/CMakeLists.txt <<END
cmake_minimum_required(VERSION 3.16)
project(user C)
enable_testing()
include(FetchContent)
FetchContent_Declare(weecade GIT_REPOSITORY "file://$scratch/upstream" GIT_TAG main)
FetchContent_MakeAvailable(weecade)
if(WEECADE_DESKTOP)
  weecade_add_game(mine mine.c)
endif()
END
cmake -S user -B build -D CMAKE_EXPORT_COMPILE_COMMANDS=ON >/dev/null
cmake --build build -j 2 >/dev/null

weecade=build/_deps/weecade-build/weecade
plays breakout $weecade breakout
plays mine build/mine
new_game_works $weecade

echo "No flags, build type, tests, benchmark or installed files of ours"
! grep -E -m 1 ' -(W|O|fsanitize)|/(bench|tests)/' build/compile_commands.json || fail "ours leaked"
grep -x 'CMAKE_BUILD_TYPE:STRING=' build/CMakeCache.txt
contains "$(cd build && ctest -N)" "Total Tests: 0"
cmake --install build --prefix installed
[ ! -e installed ] || fail "something was installed"

echo "Without the desktop program, SDL2 is not looked for"
PKG_CONFIG_LIBDIR=/nowhere cmake -S user -B bare -D WEECADE_DESKTOP=OFF >/dev/null
