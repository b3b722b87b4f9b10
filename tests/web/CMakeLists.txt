# The glue is also built here, natively, so that the strict warnings and clang-tidy see it.
include(${PROJECT_SOURCE_DIR}/firmware/main/game_list.cmake)
write_game_list(${CMAKE_CURRENT_BINARY_DIR}/game_list.h builtin)
file(GLOB glue CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/web/glue/*.c
     ${PROJECT_SOURCE_DIR}/web/art/*.c)
add_library(web_glue OBJECT ${glue})
target_include_directories(web_glue PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
target_link_libraries(web_glue PRIVATE weecade_host)

function(add_web_test name)
  add_test(NAME web.${name} COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/run.sh ${name}
                                    ${CMAKE_CURRENT_BINARY_DIR} $<TARGET_FILE:weecade>)
  set_tests_properties(web.${name} PROPERTIES TIMEOUT 900 ${ARGN})
endfunction()

add_web_test(packages FIXTURES_SETUP web_packages)
add_web_test(site FIXTURES_SETUP web_site)
add_web_test(workflows SKIP_RETURN_CODE 77)
foreach(check prettier eslint tsc)
  add_web_test(${check} FIXTURES_REQUIRED web_packages)
endforeach()

file(GLOB programs CONFIGURE_DEPENDS *.test.ts)
foreach(program ${programs})
  get_filename_component(name ${program} NAME_WE)
  add_web_test(${name} RESOURCE_LOCK browser)
  set_property(TEST web.${name} PROPERTY FIXTURES_REQUIRED web_packages web_site)
endforeach()
