# Adds the program `target`: compare.c, with the carts of those names from `folder` inside it.
function(add_comparison target folder)
  set(source "#include <stdint.h>\n")
  set(rows "")
  foreach(name ${ARGN})
    string(APPEND source
           "__asm__(\".pushsection .rodata\\n.balign 4\\n${name}_start: .incbin \\\"${folder}/${name}.wee\\\"\\n"
           "${name}_end:\\n.popsection\");\nextern const uint8_t ${name}_start[], ${name}_end[];\n")
    string(APPEND rows "{\"${name}\", ${name}_start, ${name}_end},\n")
    list(APPEND files ${folder}/${name}.wee)
  endforeach()
  set(embedded ${CMAKE_CURRENT_BINARY_DIR}/cart_files.c)
  file(GENERATE OUTPUT ${embedded} CONTENT
       "${source}const struct { const char *name; const uint8_t *start, *end; } cart_files[] = {\n${rows}};\n")
  set_source_files_properties(${embedded} PROPERTIES OBJECT_DEPENDS "${files}")
  add_executable(${target} ${comparison_folder}/compare.c ${embedded})
  target_link_options(${target} PRIVATE LINKER:--wrap=wee_system_boot,--wrap=wee_system_autopilot,--wrap=wee_board_spi_write)
endfunction()
set(comparison_folder ${CMAKE_CURRENT_LIST_DIR})
