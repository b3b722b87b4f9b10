# `make soak` builds this folder as a project of its own, since the sanitizers would slow it.
if(CMAKE_SOURCE_DIR STREQUAL CMAKE_CURRENT_SOURCE_DIR)
  cmake_minimum_required(VERSION 3.16)
  project(soak C)
  add_subdirectory(../.. weecade EXCLUDE_FROM_ALL)

  find_package(PkgConfig REQUIRED)
  pkg_check_modules(CMOCKA REQUIRED IMPORTED_TARGET cmocka)
  file(GLOB checks CONFIGURE_DEPENDS ../support/glass.c ../support/invariants/*.c)
  add_library(test_support STATIC ${checks})
  target_include_directories(test_support PUBLIC ..)
  target_link_libraries(test_support PUBLIC weecade_host PkgConfig::CMOCKA)
endif()

add_library(soak_runs STATIC run.c soak.c thumbs.c)
target_link_libraries(soak_runs PUBLIC test_support)

add_executable(soak main.c)
target_link_libraries(soak PRIVATE soak_runs)

add_executable(soak.short test_soak.c)
target_link_libraries(soak.short PRIVATE soak_runs)
add_test(NAME soak.short COMMAND soak.short)
