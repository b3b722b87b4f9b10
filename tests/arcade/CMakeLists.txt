add_library(arcade_scene STATIC scene.c)
target_link_libraries(arcade_scene PUBLIC test_support)

foreach(name bricks bonuses course level_file own_levels debian_sets frame_rate)
  add_executable(arcade.${name} test_${name}.c)
  target_link_libraries(arcade.${name} PRIVATE arcade_scene)
  add_test(NAME arcade.${name} COMMAND arcade.${name})
endforeach()

add_test(NAME arcade.levels_command
         COMMAND sh ${CMAKE_CURRENT_SOURCE_DIR}/levels_command.sh $<TARGET_FILE:weecade>)
