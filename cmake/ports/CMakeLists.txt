# The third-party libraries of the cross builds, cut down to what the game uses. See scripts/ports.
# Their own build systems are passed over, since their checks take longer than their compiling.
cmake_minimum_required(VERSION 3.25)
project(TickclashPorts LANGUAGES C CXX)
include(Port.cmake)

set(CMAKE_CXX_STANDARD 20)
find_program(CCACHE_PROGRAM ccache)
if(CCACHE_PROGRAM)
  set(CMAKE_C_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
  set(CMAKE_CXX_COMPILER_LAUNCHER ${CCACHE_PROGRAM})
endif()
add_compile_options(-w -DNDEBUG)
if(EMSCRIPTEN)
  add_compile_options(-Os -fwasm-exceptions -sSUPPORT_LONGJMP=wasm)
else()
  add_compile_options(-O1)
endif()

port(fmt FROM fmtlib FILES src/format.cc INCLUDES include HEADERS include/fmt)
port_package(fmt fmt fmt::fmt)

port(yaml-cpp FROM yaml-cpp INCLUDES include HEADERS include/yaml-cpp
     FILES src/depthguard.cpp src/directives.cpp src/exceptions.cpp src/exp.cpp src/null.cpp src/parser.cpp
           src/regex_yaml.cpp src/scan*.cpp src/simplekey.cpp src/singledocparser.cpp src/stream.cpp src/tag.cpp)
target_compile_definitions(yaml-cpp PUBLIC YAML_CPP_STATIC_DEFINE)
port_package(yaml-cpp yaml-cpp yaml-cpp)

file(CONFIGURE OUTPUT include/expat_config.h CONTENT "")
port(expat FROM expat FILES expat/lib/xmlparse.c expat/lib/xmlrole.c expat/lib/xmltok.c
     HEADERS expat/lib/expat.h expat/lib/expat_external.h
     DEFINES BYTEORDER=1234 XML_NS XML_DTD XML_GE=1 XML_CONTEXT_BYTES=1024 $<$<BOOL:${EMSCRIPTEN}>:XML_DEV_URANDOM>)

include(Lettering.cmake)
include(Sdl.cmake)

port_headers(CLI11 CLI11::CLI11 libcli11-dev CLI)
port_headers(nlohmann_json nlohmann_json::nlohmann_json nlohmann-json3-dev nlohmann)
port_headers(utf8cpp utf8cpp libutfcpp-dev utf8cpp/utf8.h utf8cpp/utf8)
port_headers(Eigen3 Eigen3::Eigen libeigen3-dev eigen3/Eigen)
install(FILES /usr/share/eigen3/cmake/Eigen3ConfigVersion.cmake DESTINATION lib/cmake/Eigen3)
port_headers(Boost Boost::headers libboost-math-dev boost)

install(EXPORT ports DESTINATION lib/cmake)
install(FILES ports.cmake DESTINATION .)
