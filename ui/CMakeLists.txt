foreach(package SDL2 SDL2_ttf SDL2_image SDL2_mixer)
  find_package(${package} CONFIG REQUIRED GLOBAL)
  list(APPEND sdl ${package}::${package})
endforeach()
find_package(EXPAT MODULE REQUIRED GLOBAL)
find_package(PkgConfig REQUIRED)
pkg_check_modules(lettering REQUIRED IMPORTED_TARGET GLOBAL libunibreak harfbuzz)
tickclash_layer(ui
  PUBLIC tickclash::io tickclash::combat tickclash::arena tickclash::run tickclash::platform
         tickclash::bots tickclash::review tickclash::fonts
  PRIVATE ${sdl} EXPAT::EXPAT PkgConfig::lettering)

# Loops over pixels are unusably slow without optimisation, whatever the build.
set_source_files_properties(kit/raster/surface.cpp kit/raster/shapes.cpp
  PROPERTIES COMPILE_OPTIONS "-O3;-fno-math-errno")
