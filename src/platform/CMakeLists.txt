file(GLOB_RECURSE sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} *.cpp)
list(REMOVE_ITEM sources fonts.cpp)
tickclash_layer(platform PUBLIC tickclash::core SOURCES ${sources})

# Apart, so that neither a headless build nor a program that embeds the engine needs fontconfig.
if(TICKCLASH_UI)
  find_package(Fontconfig REQUIRED GLOBAL)
  tickclash_layer(fonts PUBLIC tickclash::platform PRIVATE Fontconfig::Fontconfig SOURCES fonts.cpp)
endif()

# How the program finds the base pack: see BasePackFolder.
include(GNUInstallDirs)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tickclash)
target_compile_definitions(tickclash_platform PRIVATE TICKCLASH_DATA_FROM_BIN="${data_from_bin}")
file(WRITE ${PROJECT_BINARY_DIR}/checkout-path.txt "${PROJECT_SOURCE_DIR}\n")
