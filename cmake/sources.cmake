# What every build of the library shares. Like Arduino and PlatformIO, it takes all of src/.
get_filename_component(WEECADE_ROOT ${CMAKE_CURRENT_LIST_DIR} DIRECTORY)

file(STRINGS ${WEECADE_ROOT}/src/weecade.h version_line REGEX "define WEE_VERSION")
string(REGEX MATCH "[0-9.]+" WEECADE_VERSION "${version_line}")

# ESP-IDF also reads this file as a script, where a glob cannot be watched.
if(NOT CMAKE_SCRIPT_MODE_FILE)
  set(watched CONFIGURE_DEPENDS)
endif()
file(GLOB_RECURSE WEECADE_SOURCES ${watched} ${WEECADE_ROOT}/src/*.c)
file(GLOB WEECADE_ESP32_SOURCES ${watched} ${WEECADE_ROOT}/src/esp32/*.c)
list(FILTER WEECADE_SOURCES EXCLUDE REGEX "/src/esp32/[^/]+$")

set(WEECADE_WARNINGS
    -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wstrict-prototypes
    -Wmissing-prototypes -Wvla -Wundef -Wdouble-promotion -Wformat=2 -Wwrite-strings)

# What the desktop program needs, by its pkg-config names.
set(WEECADE_DESKTOP_MODULES sdl2 libpng cgif expat libcjson zlib libzstd)
set(WEECADE_DESKTOP_LIBRARIES m resolv ${CMAKE_DL_LIBS})
