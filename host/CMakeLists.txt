file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(weecade_host STATIC ${sources})
target_link_libraries(weecade_host PUBLIC weecade_core weecade_sim)
