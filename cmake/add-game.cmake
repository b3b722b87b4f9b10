# weecade_add_game(NAME SOURCE... [GAMES C_NAME...])
#
# Adds the target NAME_game: a program called NAME, with weecade's commands. GAMES are its wee_game
# objects, NAME_game by default; `builtin` stands for weecade's own.
function(weecade_add_game name)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" GAMES)
  if(NOT arg_GAMES)
    set(arg_GAMES ${name}_game)
  endif()
  get_property(root GLOBAL PROPERTY WEECADE_ROOT)
  include(${root}/firmware/main/game_list.cmake)
  set(generated ${CMAKE_CURRENT_BINARY_DIR}/${name}-generated)
  list(JOIN arg_GAMES " " games)
  write_game_list(${generated}/game_list.h "${games}")

  add_executable(${name}_game ${root}/cmake/game/main.c ${arg_UNPARSED_ARGUMENTS})
  set_target_properties(${name}_game PROPERTIES OUTPUT_NAME ${name})
  target_include_directories(${name}_game PRIVATE ${generated})
  target_link_libraries(${name}_game PRIVATE weecade::desktop)
endfunction()

get_filename_component(weecade_root ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)
set_property(GLOBAL PROPERTY WEECADE_ROOT ${weecade_root})
