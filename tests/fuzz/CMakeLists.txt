# libFuzzer needs clang, so this folder is also a project of its own, which the tests' build makes.
cmake_minimum_required(VERSION 3.16)
set(targets cart console input levels map palette records save trace tune)

if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  project(weecade_fuzz LANGUAGES C)
  include(../../cmake/sources.cmake)
  set(CMAKE_C_STANDARD 11)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-O1 -g ${sanitizers})
  add_link_options(${sanitizers} -fsanitize=fuzzer)
  include_directories(${WEECADE_ROOT} ${WEECADE_ROOT}/src ${WEECADE_ROOT}/tests)

  file(GLOB_RECURSE hosted CONFIGURE_DEPENDS ${WEECADE_ROOT}/sim/*.c ${WEECADE_ROOT}/host/*.c)
  add_library(subject STATIC ${WEECADE_SOURCES} ${hosted} fuzz.c ../support/glass.c
              ../support/rig.c art_files.c ${WEECADE_ROOT}/desktop/art/documents.c)
  find_package(PkgConfig REQUIRED)
  pkg_check_modules(DECODERS REQUIRED IMPORTED_TARGET expat libcjson zlib libzstd)
  target_link_libraries(subject PUBLIC cmocka m resolv PkgConfig::DECODERS)

  # Following every pixel would take most of the time and guide the fuzzer nowhere.
  set(guiding ${WEECADE_SOURCES} ${hosted} ${WEECADE_ROOT}/desktop/art/documents.c)
  list(FILTER guiding EXCLUDE REGEX "/src/(gfx|display)/[^/]+$|/sim/panels/(glass|panel|tft)\\.c$")
  list(TRANSFORM targets APPEND .c OUTPUT_VARIABLE entries)
  set_property(SOURCE ${guiding} ${entries} PROPERTY COMPILE_OPTIONS -fsanitize=fuzzer-no-link)

  foreach(target ${targets})
    add_executable(${target} ${target}.c)
    target_link_libraries(${target} PRIVATE subject)
  endforeach()
  return()
endif()

# For the warnings and the linter.
file(GLOB sources CONFIGURE_DEPENDS *.c)
add_library(fuzz_sources OBJECT ${sources})
target_link_libraries(fuzz_sources PRIVATE test_support)

include(ExternalProject)
ExternalProject_Add(fuzzers SOURCE_DIR ${CMAKE_CURRENT_SOURCE_DIR}
                    BINARY_DIR ${CMAKE_CURRENT_BINARY_DIR}/clang BUILD_ALWAYS ON INSTALL_COMMAND ""
                    CMAKE_ARGS -DCMAKE_C_COMPILER=clang
                               -DCMAKE_C_COMPILER_LAUNCHER=${CMAKE_C_COMPILER_LAUNCHER})

foreach(target ${targets})
  add_test(NAME fuzz.${target}
           COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${CMAKE_CURRENT_BINARY_DIR}/clang ${target})
endforeach()
