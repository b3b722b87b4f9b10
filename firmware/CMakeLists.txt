cmake_minimum_required(VERSION 3.16)

set(COMPONENTS main) # and what it needs, in place of all of ESP-IDF

include(${CMAKE_CURRENT_LIST_DIR}/../cmake/sources.cmake)
set(PROJECT_VER ${WEECADE_VERSION})

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(weecade)
