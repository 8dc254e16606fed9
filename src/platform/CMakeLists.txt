tickclash_layer(platform PUBLIC tickclash::core)

# How the program finds the base pack: see BasePackFolder.
include(GNUInstallDirs)
file(RELATIVE_PATH data_from_bin ${CMAKE_INSTALL_FULL_BINDIR} ${CMAKE_INSTALL_FULL_DATADIR}/tickclash)
target_compile_definitions(tickclash_platform PRIVATE TICKCLASH_DATA_FROM_BIN="${data_from_bin}")
file(WRITE ${PROJECT_BINARY_DIR}/checkout-path.txt "${PROJECT_SOURCE_DIR}\n")
