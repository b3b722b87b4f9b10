cmake_minimum_required(VERSION 3.16)

include(${CMAKE_CURRENT_LIST_DIR}/cmake/sources.cmake)

if(ESP_PLATFORM)
  include(${CMAKE_CURRENT_LIST_DIR}/cmake/esp-idf.cmake)
  return()
endif()

project(weecade VERSION ${WEECADE_VERSION} LANGUAGES C)

option(WEECADE_TESTS "Build the tests, with sanitizers and with warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
  set(CMAKE_C_FLAGS_RELEASE "-O2" CACHE STRING "" FORCE)
endif()
set(CMAKE_C_STANDARD 11)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(${WEECADE_WARNINGS})

if(WEECADE_TESTS)
  set(sanitizers -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_compile_options(-Werror -g ${sanitizers})
  add_link_options(${sanitizers})
  enable_testing()
endif()

add_library(weecade_core STATIC ${WEECADE_SOURCES})
target_include_directories(weecade_core PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)

foreach(part sim host desktop bench)
  if(EXISTS ${PROJECT_SOURCE_DIR}/${part}/CMakeLists.txt)
    add_subdirectory(${part})
  endif()
endforeach()
if(WEECADE_TESTS)
  add_subdirectory(tests)
endif()
