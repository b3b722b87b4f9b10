# These run the real binaries, as a user would from a shell.
find_package(GIF REQUIRED)

add_executable(tally tally.c)
target_link_libraries(tally PRIVATE weecade_desktop)

add_executable(faulty faulty.c)
target_link_libraries(faulty PRIVATE weecade_desktop)

add_library(desktop_support STATIC command_line.c pictures.c)
target_link_libraries(desktop_support PUBLIC weecade_desktop test_support PkgConfig::WEECADE_MODULES GIF::GIF)
target_compile_definitions(desktop_support PUBLIC _GNU_SOURCE PRIVATE
                           PROGRAM_FOLDERS="${PROJECT_BINARY_DIR}:${CMAKE_CURRENT_BINARY_DIR}"
                           KNOWN_LEAKS="${CMAKE_CURRENT_SOURCE_DIR}/known-leaks.txt")

file(GLOB programs CONFIGURE_DEPENDS test_*.c)
foreach(source ${programs})
  get_filename_component(program ${source} NAME_WE)
  string(REPLACE test_ desktop. name ${program})
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE desktop_support)
  target_compile_definitions(${name} PRIVATE FIXTURES="${CMAKE_CURRENT_SOURCE_DIR}/fixtures")
  add_dependencies(${name} weecade tally faulty)
  add_test(NAME ${name} COMMAND ${name})
  set_tests_properties(${name} PROPERTIES TIMEOUT 600)
endforeach()
