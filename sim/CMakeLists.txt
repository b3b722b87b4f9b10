file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
add_library(weecade_sim STATIC ${sources})
target_include_directories(weecade_sim PUBLIC $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}>
                                              $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/src>)

# The firmware calls weecade_board.h, so its board has to follow it on the link line.
target_link_libraries(weecade_core INTERFACE weecade_sim)
