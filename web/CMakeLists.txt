# The firmware, the virtual board and the glue as one WebAssembly module, and the studio's art
# converter as another. scripts/site.sh runs this.
cmake_minimum_required(VERSION 3.16)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_C_COMPILER_TARGET wasm32-wasi)
project(weecade_web LANGUAGES C)

include(../cmake/sources.cmake)
include(../firmware/main/game_list.cmake)
write_game_list(${PROJECT_BINARY_DIR}/game_list.h "${WEECADE_GAMES}")

function(add_module target name)
  add_executable(${target} ${ARGN})
  set_target_properties(${target} PROPERTIES OUTPUT_NAME ${name} SUFFIX .wasm C_STANDARD 11)
  target_include_directories(${target} PRIVATE ${WEECADE_ROOT} ${WEECADE_ROOT}/src
                                               ${PROJECT_BINARY_DIR})
  target_compile_options(${target} PRIVATE -Oz -flto -mbulk-memory -fvisibility=hidden)
  # With the stack first in memory, overflowing it traps and spoils nothing.
  target_link_options(${target} PRIVATE -Oz -flto -mexec-model=reactor
                      LINKER:--export-dynamic,--strip-all,--compress-relocations
                      LINKER:--stack-first,-z,stack-size=262144)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS glue/*.c ../host/*.c ../sim/*.c)
list(FILTER sources EXCLUDE REGEX "/host/(art|maps)/[^/]*$")
add_module(module weecade ${WEECADE_SOURCES} ${sources} ${WEECADE_GAME_SOURCES})
include(../cmake/game-flags.cmake)
weecade_game_flags(${WEECADE_GAME_SOURCES})

file(GLOB art_sources CONFIGURE_DEPENDS art/*.c ../host/art/*.c ../host/maps/*.c)
add_module(art art ${art_sources} ../host/buffer.c ../host/lines.c ../host/problem.c
           ../src/gfx/palette.c ../src/gfx/text/letters.c ../src/runtime/calls/fixed.c
           ../src/runtime/checksum.c ../src/runtime/map/cells.c)

set_source_files_properties(${WEECADE_SOURCES} ${sources} ${art_sources}
                            PROPERTIES COMPILE_OPTIONS "${WEECADE_WARNINGS}")

# A game may be in C++, without its library.
if(WEECADE_GAME_SOURCES MATCHES "\\.cpp(;|$)")
  set(CMAKE_CXX_COMPILER ${CMAKE_C_COMPILER})
  set(CMAKE_CXX_COMPILER_TARGET ${CMAKE_C_COMPILER_TARGET})
  set(CMAKE_CXX_FLAGS "-std=gnu++20 -fno-exceptions -fno-rtti -fno-threadsafe-statics")
  enable_language(CXX)
  set_target_properties(module PROPERTIES LINKER_LANGUAGE C)
endif()
