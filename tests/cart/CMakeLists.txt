set(carts_folder ${PROJECT_BINARY_DIR}/carts)
file(MAKE_DIRECTORY ${carts_folder})
file(GLOB cart_tools ${PROJECT_SOURCE_DIR}/cart/* ${PROJECT_SOURCE_DIR}/host/carts/pack.c
     ${PROJECT_SOURCE_DIR}/scripts/cart.sh ${PROJECT_SOURCE_DIR}/src/weecade.h
     ${PROJECT_SOURCE_DIR}/src/cart/layout.h)

# Builds FILE.wee from the wee_game called `game` in those files. A word with a dash is an option.
function(add_cart file game)
  set(files ${ARGN})
  set(arguments ${ARGN})
  list(FILTER files EXCLUDE REGEX "^-")
  list(FILTER arguments EXCLUDE REGEX "\\.h$")
  add_custom_command(OUTPUT ${carts_folder}/${file}.wee DEPENDS ${files} ${cart_tools} VERBATIM
                     COMMAND ${PROJECT_SOURCE_DIR}/scripts/cart.sh $<TARGET_FILE:weecade>
                             ${carts_folder}/${file}.wee ${game} ${arguments})
  set(carts ${carts} ${carts_folder}/${file}.wee PARENT_SCOPE)
endfunction()

# Each of weecade's own games.
set(system_header ${PROJECT_SOURCE_DIR}/src/weecade_system.h)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${system_header})
file(READ ${system_header} declarations)
string(REGEX MATCHALL "&wee_[a-z]+" listed "${declarations}")
list(TRANSFORM listed REPLACE "&wee_" "")
list(REMOVE_DUPLICATES listed)
foreach(name ${listed})
  file(GLOB_RECURSE own CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/${name}/*.[ch])
  file(GLOB shared CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/ball/*.[ch])
  if(own)
    add_cart(${name} wee_${name} ${own} ${shared})
    list(APPEND builtin_names ${name})
  endif()
endforeach()

set(games ${CMAKE_CURRENT_SOURCE_DIR}/games)
add_cart(starter starter_game ${PROJECT_SOURCE_DIR}/starter/starter.c)
add_cart(rogue rogue_game ${games}/rogue.c ${games}/rogue.h)
add_cart(plain_c plain_c_game ${games}/plain_c.c)
add_cart(classes classes_game ${games}/classes.cpp)
add_custom_target(cart.files DEPENDS ${carts})

add_library(cart_support STATIC support.c)
target_link_libraries(cart_support PUBLIC test_support)
target_compile_definitions(cart_support PUBLIC CARTS="${carts_folder}")
add_dependencies(cart_support cart.files)

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
  get_filename_component(program ${source} NAME_WE)
  string(REPLACE test_ cart. name ${program})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE cart_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
target_compile_definitions(cart.traps PRIVATE _GNU_SOURCE)
enable_language(CXX)
target_sources(cart.games PRIVATE games/plain_c.c games/classes.cpp)
set_target_properties(cart.games PROPERTIES CXX_STANDARD 20)
set_source_files_properties(games/classes.cpp PROPERTIES COMPILE_OPTIONS -w)

add_test(NAME cart.building COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/building.sh $<TARGET_FILE:weecade>)

add_executable(cart.run_module run_module.c)
target_link_libraries(cart.run_module PRIVATE weecade_core)
add_test(NAME cart.against_wabt
         COMMAND python3 -B ${CMAKE_CURRENT_SOURCE_DIR}/against_wabt.py $<TARGET_FILE:cart.run_module>)
