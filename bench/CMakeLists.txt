add_executable(bench_bus EXCLUDE_FROM_ALL bus.c meter.c methods.c scenes.c scenes_other.c)
target_link_libraries(bench_bus PRIVATE weecade_host)

add_executable(bench_planning EXCLUDE_FROM_ALL planning.c scenes.c)
target_include_directories(bench_planning PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_planning PRIVATE weecade_core)

add_executable(bench_drawing EXCLUDE_FROM_ALL drawing.c drawing_cases.c scenes.c)
target_include_directories(bench_drawing PRIVATE ${PROJECT_SOURCE_DIR})
target_link_libraries(bench_drawing PRIVATE weecade_core)
