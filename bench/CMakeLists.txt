add_executable(bench_drawing EXCLUDE_FROM_ALL drawing.c drawing_cases.c scenes.c)
target_include_directories(bench_drawing PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_drawing PRIVATE weecade_core)

if(WEECADE_TESTS)
  # The rest runs on RV32 or in the page. Here it meets the strict warnings and the linter.
  file(GLOB elsewhere CONFIGURE_DEPENDS rv32/*.c page.c scene_list.c scenes_other.c)
  add_library(bench_strict OBJECT ${elsewhere})
  target_link_libraries(bench_strict PRIVATE weecade_host)

  find_package(Python3 REQUIRED COMPONENTS Interpreter)
  add_test(NAME bench.gate COMMAND Python3::Interpreter -B ${CMAKE_CURRENT_SOURCE_DIR}/bench.py
                                   --folder ${CMAKE_CURRENT_BINARY_DIR} check)
endif()
