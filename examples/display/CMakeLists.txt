# An ESP-IDF project: idf.py set-target esp32 flash
cmake_minimum_required(VERSION 3.16)

# Away from weecade's own folder, name it in main/idf_component.yml instead; see docs/make/packages.md.
set(EXTRA_COMPONENT_DIRS ${CMAKE_CURRENT_LIST_DIR}/../../firmware/components)
set(COMPONENTS main)

include($ENV{IDF_PATH}/tools/cmake/project.cmake)
project(display)
