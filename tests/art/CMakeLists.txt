pkg_check_modules(PNG REQUIRED IMPORTED_TARGET libpng)

add_library(art_workshop STATIC workshop.c png_kinds.c)
add_dependencies(art_workshop weecade)
target_link_libraries(art_workshop PUBLIC test_support PkgConfig::PNG m ${CMAKE_DL_LIBS})
target_compile_definitions(art_workshop PRIVATE WEECADE="$<TARGET_FILE:weecade>"
                           COMPILER="${CMAKE_C_COMPILER}" HEADERS="${PROJECT_SOURCE_DIR}/src")

foreach(name sprite_command palettes map_command folder tiled_examples)
  add_executable(art.${name} test_${name}.c)
  target_link_libraries(art.${name} PRIVATE art_workshop)
  add_test(NAME art.${name} COMMAND art.${name})
endforeach()

add_test(NAME art.built_in_is_current
         COMMAND ${PROJECT_SOURCE_DIR}/scripts/art.sh $<TARGET_FILE:weecade> --check)
