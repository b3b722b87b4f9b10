set(carts_folder ${PROJECT_BINARY_DIR}/carts)
file(MAKE_DIRECTORY ${carts_folder})
file(GLOB cart_tools ${PROJECT_SOURCE_DIR}/cart/* ${PROJECT_SOURCE_DIR}/host/carts/pack.c
     ${PROJECT_SOURCE_DIR}/scripts/cart.sh ${PROJECT_SOURCE_DIR}/src/weecade.h
     ${PROJECT_SOURCE_DIR}/src/cart/layout.h)

# Builds FILE.wee from the wee_game called `game` in those files.
function(add_cart file game)
  set(sources ${ARGN})
  list(FILTER sources EXCLUDE REGEX "\\.h$")
  add_custom_command(OUTPUT ${carts_folder}/${file}.wee DEPENDS ${ARGN} ${cart_tools} VERBATIM
                     COMMAND ${PROJECT_SOURCE_DIR}/scripts/cart.sh $<TARGET_FILE:weecade>
                             ${carts_folder}/${file}.wee ${game} ${sources})
  set(carts ${carts} ${carts_folder}/${file}.wee PARENT_SCOPE)
endfunction()

# Each of weecade's own games, from the folder that defines it.
set(own_games ${PROJECT_SOURCE_DIR}/src/games)
file(GLOB sources CONFIGURE_DEPENDS ${own_games}/*/*.c)
file(GLOB shared CONFIGURE_DEPENDS ${own_games}/ball/*.[ch])
foreach(source ${sources})
  file(STRINGS ${source} definitions REGEX "^const wee_game wee_[a-z]+ =")
  string(REGEX MATCHALL "wee_[a-z]+ =" names "${definitions}")
  list(TRANSFORM names REPLACE "wee_([a-z]+) =" "\\1")
  foreach(name ${names})
    get_filename_component(folder ${source} DIRECTORY)
    file(GLOB_RECURSE own CONFIGURE_DEPENDS ${folder}/*.[ch])
    add_cart(${name} wee_${name} ${own} ${shared})
    list(APPEND builtin_names ${name})
  endforeach()
endforeach()

set(games ${CMAKE_CURRENT_SOURCE_DIR}/games)
add_cart(starter starter_game ${PROJECT_SOURCE_DIR}/starter/starter.c)
add_cart(rogue rogue_game ${games}/rogue.c ${games}/rogue.h)
add_cart(broken broken_game ${games}/broken.c)
add_cart(plain_c plain_c_game ${games}/plain_c.c)
add_cart(classes classes_game ${games}/classes.cpp)
add_custom_target(cart.files DEPENDS ${carts})

add_library(cart_support STATIC support.c)
target_link_libraries(cart_support PUBLIC test_support)
target_compile_definitions(cart_support PUBLIC _GNU_SOURCE CARTS="${carts_folder}")
add_dependencies(cart_support cart.files)

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
  get_filename_component(program ${source} NAME_WE)
  string(REPLACE test_ cart. name ${program})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE cart_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
enable_language(CXX)
target_sources(cart.games PRIVATE games/plain_c.c games/classes.cpp)
set_target_properties(cart.games PROPERTIES CXX_STANDARD 20)
set_source_files_properties(games/classes.cpp PROPERTIES COMPILE_OPTIONS -w)

include(cross/embed.cmake)
add_comparison(cart.host ${carts_folder} ${builtin_names} plain_c)
target_sources(cart.host PRIVATE ../cross/player.c ../cross/tiny_board.c)
target_link_libraries(cart.host PRIVATE weecade_core)
add_dependencies(cart.host cart.files)
add_test(NAME cart.wires COMMAND bash -c "diff <(\"$0\" --built-in) <(\"$0\") && \"$0\" >/dev/null"
                                 $<TARGET_FILE:cart.host>)
foreach(cpu rv32 xtensa)
  add_test(NAME cart.${cpu}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cross/check.sh ${cpu} ${CMAKE_CURRENT_BINARY_DIR}/${cpu}
                   ${carts_folder} $<TARGET_FILE:cart.host>)
endforeach()

add_test(NAME cart.building COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/building.sh $<TARGET_FILE:weecade>)
add_test(NAME cart.commands
         COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/commands.sh $<TARGET_FILE:weecade> ${carts_folder})

add_executable(cart.run_module run_module.c)
target_link_libraries(cart.run_module PRIVATE weecade_core)
add_test(NAME cart.against_wabt
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/against_wabt.py $<TARGET_FILE:cart.run_module>)
