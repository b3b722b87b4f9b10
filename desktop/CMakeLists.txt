find_package(PkgConfig REQUIRED)
pkg_check_modules(DESKTOP REQUIRED IMPORTED_TARGET GLOBAL sdl2 libpng cgif)

file(GLOB sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(weecade_desktop STATIC ${sources})
target_include_directories(weecade_desktop PRIVATE ${PROJECT_SOURCE_DIR}
                           PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(weecade_desktop PUBLIC $<TARGET_NAME_IF_EXISTS:weecade_host> weecade_core
                      $<TARGET_NAME_IF_EXISTS:weecade_sim> PRIVATE PkgConfig::DESKTOP)

add_executable(weecade EXCLUDE_FROM_ALL main.c)
target_link_libraries(weecade PRIVATE weecade_desktop)
set_target_properties(weecade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# Until every game is there, the command offers those that are.
foreach(game breakout arcade flappy soccer)
  file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/src/games/${game}/*.c)
  foreach(source ${found})
    file(STRINGS ${source} defined REGEX "wee_game wee_${game} =")
    if(defined)
      string(APPEND present "&wee_${game},")
    endif()
  endforeach()
endforeach()
target_compile_definitions(weecade PRIVATE "PRESENT_GAMES=${present}")
