add_executable(bench_bus EXCLUDE_FROM_ALL bus.c meter.c methods.c scenes.c scenes_other.c)
target_link_libraries(bench_bus PRIVATE weecade_host)

include(drawing.cmake)
