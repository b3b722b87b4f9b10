cmake_minimum_required(VERSION 3.16)

# Builds main and what it needs, in place of all of ESP-IDF. PlatformIO adds a component of its own.
set(COMPONENTS main)
if(EXISTS "$ENV{IDF_PATH}/components/__pio_env")
  list(APPEND COMPONENTS __pio_env)
endif()

include(${CMAKE_CURRENT_LIST_DIR}/../cmake/sources.cmake)
set(PROJECT_VER ${WEECADE_VERSION})

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(weecade)
