# The desktop program of a folder made by `weecade new`. scripts/game.sh runs this.
cmake_minimum_required(VERSION 3.16)
project(game LANGUAGES C)
if(WEECADE_GAME_SOURCES MATCHES "\\.cpp(;|$)")
  enable_language(CXX)
endif()

find_package(weecade REQUIRED COMPONENTS desktop)

set(CMAKE_C_STANDARD 11)
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/..)
add_compile_options(-Og -g -Wall $<$<COMPILE_LANGUAGE:C>:-Werror=implicit-function-declaration>)

# The game is compiled once, for the program and for the library that `make watch` loads into it.
include(../game-flags.cmake)
weecade_game_flags(${WEECADE_GAME_SOURCES})
add_library(objects OBJECT ${WEECADE_GAME_SOURCES})
set_target_properties(objects PROPERTIES POSITION_INDEPENDENT_CODE ON)
target_link_libraries(objects PRIVATE weecade::desktop)
separate_arguments(link_flags UNIX_COMMAND "$ENV{WEECADE_CFLAGS} $ENV{LDFLAGS}")
add_link_options(${link_flags})

weecade_add_game(${NAME} $<TARGET_OBJECTS:objects> GAMES ${WEECADE_GAMES})
# A changed game may make calls that the first did not.
set_target_properties(${NAME}_game PROPERTIES ENABLE_EXPORTS ON)
get_property(root GLOBAL PROPERTY WEECADE_ROOT)
file(STRINGS ${root}/src/weecade.h calls REGEX "^[a-z_ ]+[ *]wee_[a-z_]+\\(")
string(REGEX MATCHALL "wee_[a-z_]+\\(" calls "${calls}")
list(TRANSFORM calls REPLACE "(.+)\\(" "LINKER:--undefined=\\1")
target_link_options(${NAME}_game PRIVATE ${calls})

add_library(watched MODULE EXCLUDE_FROM_ALL watched.c $<TARGET_OBJECTS:objects>)
target_include_directories(watched PRIVATE ${PROJECT_BINARY_DIR}/${NAME}-generated
                           $<TARGET_PROPERTY:weecade::core,INTERFACE_INCLUDE_DIRECTORIES>)
target_link_options(watched PRIVATE LINKER:-Bsymbolic)
target_link_libraries(watched PRIVATE m)
