# The programs' resources, the launcher and the zip for Windows. See scripts/windows.
find_program(RSVG_PROGRAM rsvg-convert REQUIRED)
find_program(ICOTOOL_PROGRAM icotool REQUIRED)
set(drawing ${PROJECT_SOURCE_DIR}/content/art/icons/app.svg)
foreach(size 16 24 32 48 64 256)
  list(APPEND draw_icons COMMAND ${RSVG_PROGRAM} -w ${size} -h ${size} -o icon-${size}.png ${drawing})
  list(APPEND icons --raw=icon-${size}.png)
endforeach()
add_custom_command(OUTPUT tickclash.ico DEPENDS ${drawing} VERBATIM
                   ${draw_icons} COMMAND ${ICOTOOL_PROGRAM} --create -o tickclash.ico ${icons})

enable_language(RC)
configure_file(packaging/windows/tickclash.rc.in tickclash.rc @ONLY)
add_library(tickclash_resources OBJECT ${PROJECT_BINARY_DIR}/tickclash.rc)
set_property(TARGET tickclash_resources PROPERTY COMPILE_OPTIONS "")
set_property(SOURCE ${PROJECT_BINARY_DIR}/tickclash.rc PROPERTY OBJECT_DEPENDS
             ${PROJECT_BINARY_DIR}/tickclash.ico ${PROJECT_SOURCE_DIR}/packaging/windows/manifest.xml)

target_link_libraries(tickclash PRIVATE tickclash_resources)
# Triggers may nest thousands deep, on any thread, and frames are larger than on Linux.
target_link_options(tickclash PRIVATE LINKER:--stack,16777216)
# The shells of Windows leave *.yaml for the program to expand.
target_link_options(tickclash PRIVATE -l:CRT_glob.o)

add_executable(tickclash_launcher WIN32 src/platform/windows/launcher/main.cpp)
target_link_libraries(tickclash_launcher PRIVATE tickclash_resources shlwapi)
set_target_properties(tickclash_launcher PROPERTIES OUTPUT_NAME "Play Tickclash")

install(TARGETS tickclash tickclash_launcher DESTINATION .)
install(DIRECTORY cards enemies content schema starters DESTINATION data PATTERN ".*" EXCLUDE PATTERN "*~" EXCLUDE)
install(DIRECTORY docs DESTINATION .)
install(FILES README.md CONTRIBUTING.md "packaging/windows/Read me.txt" DESTINATION .)
install(FILES LICENSE DESTINATION licences RENAME Tickclash.txt)
install(DIRECTORY ${TICKCLASH_PORTS_LICENCES}/ DESTINATION licences)

# Ships the licence of a system package, and these fonts of it.
function(tickclash_ship_package package)
  file(REAL_PATH /usr/share/doc/${package}/copyright licence)
  install(FILES ${licence} DESTINATION licences RENAME ${package}.txt)
  foreach(name IN LISTS ARGN)
    file(GLOB_RECURSE font /usr/share/fonts/${name})
    if(NOT font)
      message(FATAL_ERROR "${name} is not installed; run scripts/setup window")
    endif()
    install(FILES ${font} DESTINATION data/fonts)
  endforeach()
endfunction()

tickclash_ship_package(fonts-inter Inter-Medium.otf Inter-Bold.otf)
tickclash_ship_package(fonts-linuxlibertine LinLibertine_RB.otf)
tickclash_ship_package(fonts-dejavu-core DejaVuSans.ttf)
# The compiler's run-time libraries are linked in.
tickclash_ship_package(gcc-mingw-w64-base)
tickclash_ship_package(mingw-w64-common)

set(CPACK_GENERATOR ZIP)
set(CPACK_SOURCE_GENERATOR "")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR})
set(CPACK_PACKAGE_FILE_NAME tickclash-${PROJECT_VERSION}-windows)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
include(CPack)
