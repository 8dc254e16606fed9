cmake_minimum_required(VERSION 3.25)
project(Tickclash VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "A roguelike deckbuilder whose combat runs on a shared clock")

option(TICKCLASH_UI "Build the window (needs SDL2)" ON)
option(TICKCLASH_TESTS "Build the tests" ON)
option(TICKCLASH_BENCHMARKS "Build the benchmarks" OFF)
option(TICKCLASH_FUZZ "Link the fuzz targets with libFuzzer (needs clang)" OFF)
option(TICKCLASH_WERROR "Treat warnings as errors" OFF)
set(TICKCLASH_SANITIZE "" CACHE STRING "Sanitizers, such as address,undefined")

include(cmake/Toolchain.cmake)
include(cmake/Layer.cmake)

# Each layer links only layers before it.
foreach(layer core platform output defs combat text arena run bots io review lab)
  add_subdirectory(src/${layer})
endforeach()
if(TICKCLASH_UI)
  add_subdirectory(ui)
endif()
add_subdirectory(src/cli)

if(TICKCLASH_TESTS)
  enable_testing()
  add_subdirectory(tests)
  add_subdirectory(fuzz)
endif()
if(TICKCLASH_BENCHMARKS)
  add_subdirectory(bench)
endif()

if(WIN32)
  include(cmake/Windows.cmake)
else()
  include(cmake/Install.cmake)
endif()
