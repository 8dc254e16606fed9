# `cmake --install`: the game, and the engine as a CMake package. The tree can be moved afterwards.
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)

set(data_dir ${CMAKE_INSTALL_DATADIR}/tickclash)
set(doc_dir ${CMAKE_INSTALL_DATADIR}/doc/tickclash)
set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/Tickclash)

# The game.
install(TARGETS tickclash)
install(DIRECTORY cards enemies content schema starters DESTINATION ${data_dir}
        PATTERN ".*" EXCLUDE PATTERN "*~" EXCLUDE)
install(DIRECTORY docs DESTINATION ${doc_dir})
install(FILES README.md CONTRIBUTING.md LICENSE DESTINATION ${doc_dir})
install(FILES LICENSE DESTINATION ${doc_dir} RENAME copyright)

# Copies a system package's fonts into the game, but never without their licence.
function(tickclash_install_fonts package)
  file(GLOB licence /usr/share/doc/${package}/copyright)
  list(TRANSFORM ARGN PREPEND /usr/share/fonts/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE fonts ${patterns})
  if(licence AND fonts)
    install(FILES ${fonts} DESTINATION ${data_dir}/fonts)
    install(FILES ${licence} DESTINATION ${data_dir}/fonts RENAME ${package}-licence.txt)
  else()
    message(STATUS "No ${package} with its licence: an installed game will use the system's fonts")
  endif()
endfunction()

if(TICKCLASH_UI)
  tickclash_install_fonts(fonts-inter Inter-Medium.otf Inter-Bold.otf)
  tickclash_install_fonts(fonts-linuxlibertine LinLibertine_RB.otf)
  install(FILES packaging/tickclash.desktop DESTINATION ${CMAKE_INSTALL_DATADIR}/applications)
  install(FILES content/art/icons/app.svg RENAME tickclash.svg
          DESTINATION ${CMAKE_INSTALL_DATADIR}/icons/hicolor/scalable/apps)
endif()

# The library. Its users link these two names, so that the layers behind them can change.
add_library(tickclash_engine INTERFACE)
add_library(tickclash_loader INTERFACE)
target_link_libraries(tickclash_engine INTERFACE tickclash::combat tickclash::run tickclash::arena)
target_link_libraries(tickclash_loader INTERFACE tickclash_engine tickclash::io)
foreach(name engine loader)
  add_library(tickclash::${name} ALIAS tickclash_${name})
  set_target_properties(tickclash_${name} PROPERTIES EXPORT_NAME ${name})
endforeach()

set(layers core platform output defs combat text arena run io)
list(TRANSFORM layers PREPEND tickclash_ OUTPUT_VARIABLE layer_targets)
install(TARGETS tickclash_engine tickclash_loader ${layer_targets} EXPORT TickclashTargets
        INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(EXPORT TickclashTargets NAMESPACE tickclash:: DESTINATION ${package_dir})

configure_file(cmake/InstallHeaders.cmake.in InstallHeaders.cmake @ONLY)
install(SCRIPT ${PROJECT_BINARY_DIR}/InstallHeaders.cmake)

configure_package_config_file(cmake/TickclashConfig.cmake.in package/TickclashConfig.cmake
                              INSTALL_DESTINATION ${package_dir} PATH_VARS data_dir)
write_basic_package_version_file(package/TickclashConfigVersion.cmake COMPATIBILITY SameMajorVersion)
install(DIRECTORY ${PROJECT_BINARY_DIR}/package/ DESTINATION ${package_dir})

# `cpack`: a tarball, and a .deb where Debian's tools are.
set(CPACK_PACKAGE_NAME tickclash)
set(CPACK_PACKAGE_CONTACT "The Tickclash authors")
set(CPACK_PACKAGE_VENDOR ${CPACK_PACKAGE_CONTACT})
set(CPACK_PACKAGE_DESCRIPTION
    "Cards cost ticks, and an attack that lands on the tick of an enemy's Clashes.\n\
Comes with tools for content designers, a headless simulator, and the engine\n\
as a CMake package.")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_PACKAGE_FILE_NAME tickclash-${PROJECT_VERSION}-${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
set(CPACK_RESOURCE_FILE_LICENSE ${PROJECT_SOURCE_DIR}/LICENSE)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_GENERATOR TGZ)
set(CPACK_SOURCE_GENERATOR "")
find_program(SHLIBDEPS_PROGRAM dpkg-shlibdeps)
if(SHLIBDEPS_PROGRAM)
  list(APPEND CPACK_GENERATOR DEB)
endif()
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "fonts-dejavu-core, fonts-droid-fallback")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libfmt-dev, libyaml-cpp-dev, openmpi-bin")
include(CPack)
