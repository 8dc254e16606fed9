file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
set(packages SDL2 SDL2_ttf SDL2_image)
if(EMSCRIPTEN)
  list(REMOVE_ITEM sources audio/speaker.cpp)
else()
  list(REMOVE_ITEM sources audio/page_speaker.cpp)
  list(APPEND packages SDL2_mixer)
endif()
foreach(package IN LISTS packages)
  find_package(${package} CONFIG REQUIRED GLOBAL)
  list(APPEND sdl ${package}::${package})
endforeach()
find_package(EXPAT MODULE REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lettering REQUIRED IMPORTED_TARGET GLOBAL libunibreak harfbuzz)
tickclash_layer(ui SOURCES ${sources}
  PUBLIC tickclash::io tickclash::combat tickclash::arena tickclash::run tickclash::platform
         tickclash::bots tickclash::review tickclash::fonts
  PRIVATE ${sdl} EXPAT::EXPAT PkgConfig::lettering)

# Loops over pixels are unusably slow without optimisation, whatever the build.
set_source_files_properties(kit/raster/surface.cpp kit/raster/shapes.cpp
  PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno")
