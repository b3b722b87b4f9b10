add_executable(bench_drawing EXCLUDE_FROM_ALL drawing.c drawing_cases.c scenes.c)
target_include_directories(bench_drawing PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_drawing PRIVATE weecade_core)
