# A part of tests/cross/target, for check.sh. CARTS is a folder of carts.
include(embed.cmake)
file(GLOB names RELATIVE ${CARTS} ${CARTS}/*.wee)
list(TRANSFORM names REPLACE "\\.wee$" "")
add_comparison(carts ${CARTS} ${names})
set_target_properties(carts PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_compile_definitions(carts PRIVATE SECONDS=${SECONDS})

add_library(weecade_carts STATIC ${CART_SOURCES})
set_target_properties(weecade_carts PROPERTIES LINK_LIBRARIES "") # or it would hold the harness
set_target_properties(weecade_carts PROPERTIES ARCHIVE_OUTPUT_DIRECTORY ${CMAKE_BINARY_DIR})
target_link_libraries(carts weecade_carts weecade m)

# Debian's library for the LX106 leaves these to a ROM. No built-in game has floating point.
if(CPU STREQUAL "xtensa")
  foreach(name adddf3 addsf3 divdf3 extendsfdf2 floatsidf floatsisf floatunsidf muldf3 mulsf3 subdf3
               subsf3 truncdfsf2)
    target_link_options(carts PRIVATE -Wl,--defsym=__${name}=_exit)
  endforeach()
else()
  # A cart's snprintf is the firmware's, which on a board prints floats too.
  get_target_property(options carts LINK_OPTIONS)
  list(REMOVE_ITEM options -DPICOLIBC_INTEGER_PRINTF_SCANF)
  set_target_properties(carts PROPERTIES LINK_OPTIONS "${options}")
endif()
