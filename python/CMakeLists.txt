# The module `tickclash._core`, and what the wheel holds beside it. pip builds it: see pyproject.toml.
find_package(Python 3.11 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)

set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_CXX_VISIBILITY_PRESET hidden)
set(CMAKE_VISIBILITY_INLINES_HIDDEN ON)

# The studies are the program's own commands, without its parser.
set(cli ${PROJECT_SOURCE_DIR}/src/cli)
file(GLOB_RECURSE commands CONFIGURE_DEPENDS ${cli}/*.cpp)
list(FILTER commands EXCLUDE REGEX "/cli/(window/.*|main|parser|command_list|commands/(check|new|review|schema|show|test))\\.cpp$")
add_library(tickclash_commands STATIC ${commands})
target_compile_definitions(tickclash_commands PRIVATE TICKCLASH_UI=0)
target_link_libraries(tickclash_commands PUBLIC tickclash::lab tickclash::platform)

# native/ needs no Python.
file(GLOB native CONFIGURE_DEPENDS native/*.cpp)
add_library(tickclash_episodes STATIC ${native})
target_include_directories(tickclash_episodes PUBLIC .)
target_link_libraries(tickclash_episodes PUBLIC tickclash::lab)

file(GLOB bindings CONFIGURE_DEPENDS bindings/*.cpp)
nanobind_add_module(_core NB_STATIC NB_SUPPRESS_WARNINGS NOMINSIZE ${bindings})
target_compile_definitions(_core PRIVATE TICKCLASH_VERSION="${PROJECT_VERSION}")
target_link_libraries(_core PRIVATE tickclash_commands tickclash_episodes)
# A wheel is mostly built once, from nothing, and each unity file reads the same headers again.
set_target_properties(_core tickclash_episodes tickclash_commands PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
set_target_properties(nanobind-static PROPERTIES UNITY_BUILD OFF)
target_compile_options(nanobind-static PRIVATE -w)
tickclash_optimise_lightly(tickclash_commands _core nanobind-static)

install(TARGETS _core LIBRARY DESTINATION tickclash)
install(DIRECTORY ../cards ../enemies ../content DESTINATION tickclash/base_pack
        PATTERN ".*" EXCLUDE PATTERN "*~" EXCLUDE)

# The licences of the libraries whose code is compiled in, as far as this system keeps them.
function(tickclash_install_licence name)
  file(GLOB licence ${ARGN})
  if(licence)
    list(GET licence 0 licence)
    file(REAL_PATH ${licence} licence)
    install(FILES ${licence} DESTINATION tickclash/licences RENAME ${name}.txt)
  else()
    message(STATUS "No licence of ${name} was found: add it before passing the wheel on")
  endif()
endfunction()
tickclash_install_licence(nanobind ${nanobind_DIR}/../../nanobind-*.dist-info/licenses/LICENSE)
# It stands at the head of the header.
file(READ ${nanobind_DIR}/../ext/robin_map/include/tsl/robin_map.h header)
string(REGEX REPLACE "#ifndef.*" "" head "${header}")
file(WRITE ${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt "${head}")
tickclash_install_licence(robin-map ${CMAKE_CURRENT_BINARY_DIR}/robin-map.txt)
foreach(package libfmt-dev libyaml-cpp-dev nlohmann-json3-dev libutfcpp-dev libeigen3-dev libtbb-dev)
  tickclash_install_licence(${package} /usr/share/doc/${package}/copyright)
endforeach()
