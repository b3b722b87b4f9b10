# The benchmark's programs, which tests/cross/target builds for RV32.
add_library(bench STATIC EXCLUDE_FROM_ALL board.c meter.c play.c ../drawing_cases.c ../methods.c
            ../scene_list.c ../scenes.c ../scenes_other.c ${WEECADE_ROOT}/tests/cross/target/rv32.S)
target_include_directories(bench PUBLIC ${WEECADE_ROOT})

foreach(name ours peers calls)
  add_executable(bench_${name} EXCLUDE_FROM_ALL ${name}.c)
  target_link_libraries(bench_${name} PRIVATE bench weecade bench)
  target_link_options(bench_${name} PRIVATE -Wl,--wrap=wee_display_show,--wrap=wee_input_tick)
endforeach()
