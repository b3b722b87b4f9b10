find_package(PkgConfig REQUIRED)
pkg_check_modules(WEECADE_MODULES REQUIRED IMPORTED_TARGET GLOBAL ${WEECADE_DESKTOP_MODULES})

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.c)
list(FILTER sources EXCLUDE REGEX "/main\\.c$")
add_library(weecade_desktop STATIC ${sources})
target_include_directories(weecade_desktop PRIVATE ${PROJECT_SOURCE_DIR}
                           PUBLIC $<BUILD_INTERFACE:${CMAKE_CURRENT_SOURCE_DIR}/include>)
target_link_libraries(weecade_desktop PUBLIC weecade_host PRIVATE PkgConfig::WEECADE_MODULES ${WEECADE_DESKTOP_LIBRARIES})

add_executable(weecade main.c)
target_link_libraries(weecade PRIVATE weecade_desktop)
set_target_properties(weecade PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
