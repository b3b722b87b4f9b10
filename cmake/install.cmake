# `cmake --install` and the Debian package. The copy can be moved, or unpacked anywhere.
include(GNUInstallDirs)
set(headers ${CMAKE_INSTALL_INCLUDEDIR}/weecade)
set(package ${CMAKE_INSTALL_LIBDIR}/cmake/weecade)
set(share ${CMAKE_INSTALL_DATADIR}/weecade)
set(staged ${PROJECT_BINARY_DIR}/to-install)

install(TARGETS ${libraries} EXPORT weecade INCLUDES DESTINATION ${headers})
install(EXPORT weecade NAMESPACE weecade:: FILE weecadeTargets.cmake DESTINATION ${package})
file(GLOB public_headers CONFIGURE_DEPENDS src/*.h)
install(FILES ${public_headers} DESTINATION ${headers})
install(FILES sim/sim.h sim/modules.h DESTINATION ${headers}/sim)

weecade_write_package(${staged} ${CMAKE_INSTALL_FULL_BINDIR}
                      ${CMAKE_INSTALL_FULL_LIBDIR}/cmake/weecade
                      ${CMAKE_INSTALL_FULL_DATADIR}/weecade)
install(FILES ${staged}/weecadeConfig.cmake ${staged}/weecadeConfigVersion.cmake
        DESTINATION ${package})

set(link_line "-lweecade_host -lweecade_core -lweecade_sim")
set(required "")
if(WEECADE_DESKTOP)
  install(TARGETS weecade)
  install(PROGRAMS ${staged}/weecade-game TYPE BIN)
  install(FILES desktop/include/weecade_desktop.h DESTINATION ${headers})
  list(TRANSFORM WEECADE_DESKTOP_LIBRARIES PREPEND -l OUTPUT_VARIABLE system_libraries)
  list(JOIN system_libraries " " system_libraries)
  set(link_line "-lweecade_desktop ${link_line} ${system_libraries}")
  list(JOIN WEECADE_DESKTOP_MODULES " " required)
endif()
file(RELATIVE_PATH lib_to_include ${CMAKE_INSTALL_FULL_LIBDIR}
     ${CMAKE_INSTALL_FULL_INCLUDEDIR}/weecade)
configure_file(cmake/weecade.pc.in ${staged}/weecade.pc @ONLY)
install(FILES ${staged}/weecade.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

# A game's firmware and web page are built from these, so they keep the checkout's layout. They
# also make the folder an ESP-IDF component and an Arduino or PlatformIO library.
install(DIRECTORY cart cmake examples firmware host scripts sim src web DESTINATION ${share}
        USE_SOURCE_PERMISSIONS
        REGEX "/(build|node_modules|\\.pio|dependencies\\.lock|sdkconfig(\\.old|\\.esp32.*)?)$" EXCLUDE)
install(FILES CMakeLists.txt LICENSE idf_component.yml library.json library.properties
        DESTINATION ${share})
install(DIRECTORY docs DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES README.md CHANGELOG.md CONTRIBUTING.md DESTINATION ${CMAKE_INSTALL_DOCDIR})
install(FILES LICENSE RENAME copyright DESTINATION ${CMAKE_INSTALL_DOCDIR})

# The libraries are static, so building a game needs all that building weecade did.
file(STRINGS scripts/packages/play.txt needed)
file(STRINGS scripts/packages/site.txt for_sites)
file(STRINGS scripts/packages/cart.txt for_carts)
set(suggested ${for_sites} ${for_carts})
list(REMOVE_DUPLICATES suggested)
list(JOIN needed ", " CPACK_DEBIAN_PACKAGE_DEPENDS)
list(REMOVE_ITEM suggested ${needed})
list(JOIN suggested ", " CPACK_DEBIAN_PACKAGE_SUGGESTS)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS g++)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_GENERATOR DEB)
set(CPACK_PACKAGE_CONTACT "The weecade contributors")
set(CPACK_PACKAGE_DESCRIPTION
    "Plays the firmware's games on a virtual board, and builds games of your own\n"
    "for the desktop, a browser or a board.")
string(CONCAT CPACK_PACKAGE_DESCRIPTION ${CPACK_PACKAGE_DESCRIPTION})
set(CPACK_STRIP_FILES ON)
include(CPack)
