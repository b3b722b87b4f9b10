# The environment can add a maker's own games; see docs/play/firmware.md.
set(game_sources "$ENV{WEECADE_GAME_SOURCES}")

idf_component_register(SRCS main.c ${game_sources} PRIV_REQUIRES weecade nvs_flash)

include(${CMAKE_CURRENT_LIST_DIR}/game_list.cmake)
write_game_list(${CMAKE_CURRENT_BINARY_DIR}/game_list.h "$ENV{WEECADE_GAMES}")
target_include_directories(${COMPONENT_LIB} PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
include(${CMAKE_CURRENT_LIST_DIR}/../../cmake/game-flags.cmake)
weecade_game_flags(${game_sources})
