add_executable(cross.host host.c player.c scenarios.c tiny_board.c)
target_link_libraries(cross.host PRIVATE weecade_core)

# Never built here; listed so that clang-tidy knows how to read them.
add_library(cross.targets OBJECT EXCLUDE_FROM_ALL target/hashes.c target/xtensa_arithmetic.c)
target_link_libraries(cross.targets PRIVATE weecade_core)

foreach(cpu rv32 xtensa)
  add_test(NAME cross.${cpu} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cross.sh check ${cpu}
                                     ${CMAKE_CURRENT_BINARY_DIR}/${cpu} $<TARGET_FILE:cross.host>)
endforeach()
