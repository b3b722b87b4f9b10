# The portable code on a bare 32-bit processor, for cross.sh. CPU is rv32 or xtensa.
cmake_minimum_required(VERSION 3.16)

set(CMAKE_SYSTEM_NAME Generic)
set(CMAKE_TRY_COMPILE_TARGET_TYPE STATIC_LIBRARY)
if(CPU STREQUAL "rv32") # the ESP32-C3's instruction set
  set(CMAKE_C_COMPILER riscv64-unknown-elf-gcc)
  set(machine -march=rv32imc -mabi=ilp32 --specs=picolibc.specs)
  set(linking --oslib=semihost --crt0=semihost -Wl,--defsym=__stack_size=64K
              -Wl,--defsym=__flash=0x80000000,--defsym=__flash_size=4M
              -Wl,--defsym=__ram=0x80400000,--defsym=__ram_size=4M)
  set(support rv32.S)
else()
  set(CMAKE_C_COMPILER xtensa-lx106-elf-gcc)
  set(machine -mlongcalls -mtext-section-literals --specs=/usr/lib/xtensa-lx106-elf/picolibc.specs)
  set(linking -nostartfiles -T${CMAKE_CURRENT_LIST_DIR}/xtensa.ld -Wl,--no-warn-rwx-segments)
  set(support xtensa.S xtensa_arithmetic.c)
endif()
project(weecade_cross C ASM)

include(../../../cmake/sources.cmake)
set(CMAKE_C_STANDARD 11)
add_compile_options(${machine} -O2 -Werror "$<$<COMPILE_LANGUAGE:C>:${WEECADE_WARNINGS}>")
add_link_options(${machine} ${linking} -DPICOLIBC_INTEGER_PRINTF_SCANF)
include_directories(${WEECADE_ROOT}/src)

set(CART_SOURCES ${WEECADE_SOURCES})
list(FILTER CART_SOURCES INCLUDE REGEX "/src/cart/|/library/carts\\.c$")
list(REMOVE_ITEM WEECADE_SOURCES ${CART_SOURCES})
add_library(weecade STATIC ${WEECADE_SOURCES})
if(CPU STREQUAL "rv32")
  add_library(weecade_oled STATIC ${WEECADE_SOURCES}) # only its RAM is looked at
  target_compile_options(weecade_oled PRIVATE -DWEE_OLED_ONLY -Og)
  add_subdirectory(${WEECADE_ROOT}/bench/rv32 bench)
endif()

add_library(harness OBJECT ../player.c ../tiny_board.c ${support})
link_libraries(harness weecade)

if(CARTS)
  add_subdirectory(../../cart/cross cart)
endif()

add_executable(hashes hashes.c ../scenarios.c)
