# Gives a maker's own sources, and no others, what scripts/game.sh puts in the environment: the
# game's folder for includes, and its CFLAGS and CXXFLAGS.
function(weecade_game_flags)
  foreach(source IN LISTS ARGN)
    set(flags "$ENV{WEECADE_CFLAGS}")
    if(source MATCHES "\\.cpp$")
      set(flags "$ENV{WEECADE_CXXFLAGS}")
    endif()
    set_source_files_properties("${source}" PROPERTIES COMPILE_FLAGS "${flags}"
                                INCLUDE_DIRECTORIES "$ENV{WEECADE_GAME_FOLDER}")
  endforeach()
endfunction()
