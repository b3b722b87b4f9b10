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
weecade_add_game(${NAME} ${WEECADE_GAME_SOURCES} GAMES ${WEECADE_GAMES})
