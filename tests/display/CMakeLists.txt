add_library(display_fixture STATIC fixture.c)
target_link_libraries(display_fixture PUBLIC test_support)

foreach(subject delay frames games modules oled_only planner recovery scan scrolling settings)
  add_executable(display.${subject} test_${subject}.c)
  target_link_libraries(display.${subject} PRIVATE display_fixture)
endforeach()
target_sources(display.planner PRIVATE ${PROJECT_SOURCE_DIR}/bench/methods.c)
target_sources(display.oled_only PRIVATE ${PROJECT_SOURCE_DIR}/src/display/panels.c
                                         ${PROJECT_SOURCE_DIR}/src/gfx/canvas.c)
target_compile_definitions(display.oled_only PRIVATE WEE_OLED_ONLY)
target_link_options(display.recovery PRIVATE LINKER:--wrap=wee_board_i2c_read
                    LINKER:--wrap=wee_board_spi_write LINKER:--wrap=wee_board_bus_open)

foreach(subject delay frames modules oled_only planner recovery scan scrolling settings)
  add_test(NAME display.${subject} COMMAND display.${subject})
endforeach()
foreach(game breakout arcade flappy soccer burrow)
  add_test(NAME display.games.${game} COMMAND display.games ${game})
endforeach()
