cmake_minimum_required(VERSION 3.16)

include(${CMAKE_CURRENT_LIST_DIR}/cmake/sources.cmake)

if(ESP_PLATFORM)
  include(${CMAKE_CURRENT_LIST_DIR}/cmake/esp-idf.cmake)
  return()
endif()

project(weecade VERSION ${WEECADE_VERSION} LANGUAGES C
        DESCRIPTION "A pocket arcade and a fast display library for an ESP32 and a cheap OLED or TFT")

# Inside another project, there are only the libraries and the program, built with its flags.
string(COMPARE EQUAL "${CMAKE_SOURCE_DIR}" "${PROJECT_SOURCE_DIR}" top_level)

option(WEECADE_DESKTOP "Build the weecade program, which needs SDL2 and libraries for its files" ON)
option(WEECADE_TESTS "Build the tests, with sanitizers and with warnings as errors" OFF)

set(CMAKE_C_STANDARD 11)
if(top_level)
  if(NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
    set(CMAKE_C_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
  endif()
  set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
  add_compile_options(${WEECADE_WARNINGS})
endif()

if(WEECADE_TESTS)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-Werror -g ${sanitizers})
  add_link_options(${sanitizers})
  enable_testing()
endif()

add_library(weecade_core STATIC ${WEECADE_SOURCES})
target_include_directories(weecade_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)
target_link_libraries(weecade_core PUBLIC m)
target_link_options(weecade_core INTERFACE ${sanitizers})

add_subdirectory(sim)
add_subdirectory(host)
if(WEECADE_DESKTOP)
  add_subdirectory(desktop)
  include(cmake/starter.cmake)
endif()
include(cmake/package.cmake)

if(top_level)
  include(cmake/install.cmake)
  add_subdirectory(bench)
endif()
if(WEECADE_TESTS)
  add_subdirectory(tests)
endif()
