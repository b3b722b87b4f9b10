pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)

add_executable(gfx.canvas test_canvas.c)
add_executable(gfx.palette test_palette.c)
add_executable(gfx.text test_text.c)
add_executable(gfx.drawing test_drawing.c reference.c)

# It runs the real command, compiles what that writes, and loads the result.
add_executable(gfx.sprite_command test_sprite_command.c png_kinds.c)
add_dependencies(gfx.sprite_command weecade)
target_link_libraries(gfx.sprite_command PRIVATE PkgConfig::PNG ${CMAKE_DL_LIBS})
target_compile_definitions(gfx.sprite_command PRIVATE WEECADE="$<TARGET_FILE:weecade>"
                           COMPILER="${CMAKE_C_COMPILER}" HEADERS="${PROJECT_SOURCE_DIR}/src")

foreach(name gfx.canvas gfx.palette gfx.text gfx.drawing gfx.sprite_command)
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()

add_test(NAME gfx.built_in_art_is_current
         COMMAND ${PROJECT_SOURCE_DIR}/scripts/art.sh $<TARGET_FILE:weecade> --check)
