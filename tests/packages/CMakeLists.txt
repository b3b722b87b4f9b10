foreach(name new watch tutorial games reference deb git)
  add_test(NAME packages.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/${name}.sh)
  set_tests_properties(packages.${name} PROPERTIES ENVIRONMENT WEECADE_BUILD=${PROJECT_BINARY_DIR})
endforeach()

get_directory_property(options DIRECTORY ../esp32 COMPILE_OPTIONS)
set_directory_properties(PROPERTIES COMPILE_OPTIONS "${options}")

# Puts the starter and the example games under the strict warnings and the linter.
file(GLOB games CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/starter/*.c ${PROJECT_SOURCE_DIR}/examples/*/*.c)
add_library(packages.strict OBJECT ${games} ${PROJECT_SOURCE_DIR}/cmake/game/main.c
                                   ${PROJECT_SOURCE_DIR}/cmake/game/watched.c)
write_game_list(${CMAKE_CURRENT_BINARY_DIR}/game_list.h "")
target_include_directories(packages.strict PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(packages.strict PRIVATE weecade_desktop)

# The examples for the chip run on the stand-in of tests/esp32.
function(add_example name source port wiring panel rotation)
  set(source ${PROJECT_SOURCE_DIR}/examples/${source})
  set_source_files_properties(${source} PROPERTIES COMPILE_DEFINITIONS app_main=setup)
  if(source MATCHES "\\.ino$")
    # CMake does not know the suffix. Sketches leave fields out, which C++ compilers warn of.
    file(GENERATE OUTPUT ${name}.cpp CONTENT "#include \"${source}\"\n")
    set(source ${CMAKE_CURRENT_BINARY_DIR}/${name}.cpp)
    set_source_files_properties(${source} PROPERTIES COMPILE_FLAGS -Wno-missing-field-initializers)
  endif()
  set_source_files_properties(
    ${source} PROPERTIES COMPILE_OPTIONS "-include;${CMAKE_CURRENT_SOURCE_DIR}/example_support.h")
  add_executable(packages.${name} test_example.c ${source})
  target_compile_features(packages.${name} PRIVATE cxx_std_20)
  target_compile_definitions(packages.${name} PRIVATE WIRING="${wiring}" PANEL="${panel}"
                                                      ROTATION=${rotation})
  target_link_libraries(packages.${name} PRIVATE esp32.${port})
  add_test(NAME packages.${name} COMMAND packages.${name})
endfunction()

enable_language(CXX)
add_example(display display/main/main.c classic tft st7735 90)
add_example(sketch_arcade arduino/Arcade/Arcade.ino arduino tft st7735 0)
add_example(sketch_game arduino/OwnGame/OwnGame.ino arduino oled ssd1306 0)
add_example(sketch_display arduino/DisplayAlone/DisplayAlone.ino arduino oled ssd1306 0)
