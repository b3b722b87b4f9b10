# What other builds use: the weecade:: targets, weecade_add_game, and a package for find_package
# and weecade-game. The build folder is such a package too, so a checkout needs no installing.
include(CMakePackageConfigHelpers)
include(${CMAKE_CURRENT_LIST_DIR}/add-game.cmake)

set(parts core sim host)
if(WEECADE_DESKTOP)
  list(APPEND parts desktop)
endif()
foreach(part IN LISTS parts)
  add_library(weecade::${part} ALIAS weecade_${part})
  set_target_properties(weecade_${part} PROPERTIES EXPORT_NAME ${part})
endforeach()
list(TRANSFORM parts PREPEND weecade_ OUTPUT_VARIABLE libraries)

# Writes into `folder` the files for a copy whose programs, CMake package and sources will be in
# `bin`, `package` and `root`. Each finds the others by a relative path, so the copy can be moved.
function(weecade_write_package folder bin package root)
  file(RELATIVE_PATH package_to_root ${package} ${root})
  file(RELATIVE_PATH bin_to_root ${bin} ${root})
  file(RELATIVE_PATH bin_to_package ${bin} ${package})
  string(REPLACE "'" "'\\''" bin_to_root "${bin_to_root}")
  list(JOIN WEECADE_DESKTOP_MODULES " " modules)
  configure_file(cmake/weecadeConfig.cmake.in ${folder}/weecadeConfig.cmake @ONLY)
  configure_file(cmake/weecade-game.in ${folder}/weecade-game @ONLY)
  write_basic_package_version_file(${folder}/weecadeConfigVersion.cmake
                                   COMPATIBILITY SameMajorVersion)
endfunction()

get_filename_component(build ${PROJECT_BINARY_DIR} REALPATH)
get_filename_component(source ${PROJECT_SOURCE_DIR} REALPATH)
weecade_write_package(${build} ${build} ${build} ${source})
export(TARGETS ${libraries} NAMESPACE weecade:: FILE weecadeTargets.cmake)
