include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

set(data ${CMAKE_INSTALL_DATADIR})
set(here ${CMAKE_CURRENT_BINARY_DIR})

# Promised commands and functions keep working, so any later release will do.
write_basic_package_version_file(MapkilnConfigVersion.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)

set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME cli)
install(TARGETS mapkiln EXPORT MapkilnTargets)
install(EXPORT MapkilnTargets NAMESPACE Mapkiln:: DESTINATION ${data}/cmake/Mapkiln)
install(FILES MapkilnConfig.cmake ${here}/MapkilnConfigVersion.cmake ../cmake/MapkilnBake.cmake
  DESTINATION ${data}/cmake/Mapkiln)
install(FILES tiled/mapkiln.js DESTINATION ${data}/mapkiln/tiled)
install(PROGRAMS git/pre-commit DESTINATION ${data}/mapkiln/git)
install(FILES ../README.md ../CHANGELOG.md ../CONTRIBUTING.md ../LICENSE DESTINATION ${data}/doc/mapkiln)
install(DIRECTORY ../docs ../samples DESTINATION ${data}/doc/mapkiln)

if(MAPKILN_GUI)
  install(TARGETS mapkiln-editor COMPONENT editor)
endif()

# Windows has no use for the rest.
if(WIN32)
  return()
endif()

# Without -n, gzip would put the time of the build into its output.
set(gzip gzip -9 -n)
add_custom_command(OUTPUT mapkiln.1.gz mapkiln.bash
  COMMAND mapkiln --man-page > mapkiln.1
  COMMAND ${gzip} -f mapkiln.1
  COMMAND mapkiln --bash-completion > mapkiln.bash
  DEPENDS mapkiln)
foreach(file mapkiln-editor.1 changelog)
  add_custom_command(OUTPUT ${file}.gz
    COMMAND ${gzip} < ${CMAKE_CURRENT_SOURCE_DIR}/${file} > ${file}.gz
    DEPENDS ${file})
endforeach()
add_custom_target(mapkiln_manual ALL DEPENDS mapkiln.1.gz mapkiln.bash mapkiln-editor.1.gz changelog.gz)
install(FILES ${here}/mapkiln.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
install(FILES ${here}/mapkiln.bash DESTINATION ${data}/bash-completion/completions RENAME mapkiln)
install(FILES copyright ${here}/changelog.gz DESTINATION ${data}/doc/mapkiln)

if(MAPKILN_GUI)
  set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME editor)
  install(FILES mapkiln-editor.desktop DESTINATION ${data}/applications)
  install(FILES ../editor/ui/look/mapkiln.svg DESTINATION ${data}/icons/hicolor/scalable/apps)
  install(FILES mapkiln-editor.xml DESTINATION ${data}/mime/packages)
  install(FILES ${here}/mapkiln-editor.1.gz DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
  install(FILES copyright ${here}/changelog.gz DESTINATION ${data}/doc/mapkiln-editor)
endif()

set(CPACK_GENERATOR DEB)
# Debian requires an address, and the project has none.
set(CPACK_PACKAGE_CONTACT "The Mapkiln project <packages@mapkiln.example>" CACHE STRING "The packages' maintainer")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_DESCRIPTION_SUMMARY "level editor and map baker for worlds made of screens")
set(CPACK_STRIP_FILES ON)
set(CPACK_DEB_COMPONENT_INSTALL ON)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_CLI_PACKAGE_NAME mapkiln)
set(CPACK_DEBIAN_CLI_PACKAGE_RECOMMENDS git)
set(CPACK_DEBIAN_CLI_DESCRIPTION
  "Mapkiln checks, converts and bakes maps for games whose world is a grid of\nscreens. This is its command line, with a CMake package.")
set(CPACK_DEBIAN_EDITOR_PACKAGE_NAME mapkiln-editor)
set(CPACK_DEBIAN_EDITOR_DESCRIPTION
  "Mapkiln's editor checks a map as it is painted, and playtests it in 3-D.\nIt links Qt Quick 3D, which is under the GPL-3.")
# These are loaded at run time, so the scan of shared libraries cannot find them.
set(CPACK_DEBIAN_EDITOR_PACKAGE_DEPENDS
  "qml6-module-quick3d, qml6-module-qtquick, qml6-module-qtqml-workerscript, qt6-qpa-plugins")
set(CPACK_DEBIAN_EDITOR_PACKAGE_RECOMMENDS "mapkiln, libgl1-mesa-dri, fonts-dejavu-core, qt6-wayland")
include(CPack)
