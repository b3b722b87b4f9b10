add_executable(gfx.canvas test_canvas.c)
add_executable(gfx.palette test_palette.c)
add_executable(gfx.text test_text.c)
add_executable(gfx.drawing test_drawing.c reference.c)

foreach(name gfx.canvas gfx.palette gfx.text gfx.drawing)
  target_link_libraries(${name} PRIVATE test_support)
  add_test(NAME ${name} COMMAND ${name})
endforeach()
