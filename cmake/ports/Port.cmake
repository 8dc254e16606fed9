# port(NAME FROM package FILES globs... [INCLUDES folders...] [HEADERS paths...] [DEFINES...] [LINKS...])
# builds a static library from a source package, and installs it with its headers and licence.
# Paths are within the package.
function(port name)
  cmake_parse_arguments(arg "" "FROM" "FILES;INCLUDES;HEADERS;DEFINES;LINKS" ${ARGN})
  set(root ${SOURCES}/${arg_FROM})
  foreach(paths arg_FILES arg_INCLUDES arg_HEADERS)
    list(TRANSFORM ${paths} PREPEND ${root}/)
  endforeach()
  file(GLOB files ${arg_FILES})
  add_library(${name} STATIC ${files})
  target_include_directories(${name} PRIVATE ${PROJECT_BINARY_DIR}/include PUBLIC "$<BUILD_INTERFACE:${arg_INCLUDES}>")
  target_compile_definitions(${name} PRIVATE ${arg_DEFINES})
  target_link_libraries(${name} PUBLIC ${arg_LINKS})
  install(TARGETS ${name} EXPORT ports ARCHIVE DESTINATION lib INCLUDES DESTINATION include)

  file(GLOB headers ${arg_HEADERS})
  foreach(header IN LISTS headers)
    if(IS_DIRECTORY ${header})
      install(DIRECTORY ${header} DESTINATION include)
    else()
      install(FILES ${header} DESTINATION include)
    endif()
  endforeach()

  find_file(licence NAMES debian/copyright LICENCE PATHS ${root} NO_DEFAULT_PATH NO_CMAKE_FIND_ROOT_PATH NO_CACHE REQUIRED)
  install(FILES ${licence} DESTINATION licences RENAME ${name}.txt)
endfunction()

# Makes find_package(PACKAGE) give the target under the name that its makers use.
function(port_package package target imported_name)
  set_target_properties(${target} PROPERTIES EXPORT_NAME ${imported_name})
  file(CONFIGURE OUTPUT ${package}Config.cmake CONTENT "include(\${CMAKE_CURRENT_LIST_DIR}/../ports.cmake)\n" @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${package}Config.cmake DESTINATION lib/cmake/${package})
endfunction()

# Makes pkg-config know MODULE, which is these libraries.
function(port_module module)
  list(JOIN ARGN " -l" libraries)
  file(CONFIGURE OUTPUT ${module}.pc CONTENT [=[
Name: @module@
Description: @module@
Version: 0
Cflags: -I"@CMAKE_INSTALL_PREFIX@/include"
Libs: -L"@CMAKE_INSTALL_PREFIX@/lib" -l@libraries@
]=] @ONLY)
  install(FILES ${PROJECT_BINARY_DIR}/${module}.pc DESTINATION lib/pkgconfig)
endfunction()

# A library of headers alone is the system's own. Links to just these paths of /usr/include keep the
# rest of that folder from the cross compiler.
function(port_headers package imported_name debian_package)
  add_library(${package} INTERFACE)
  install(TARGETS ${package} EXPORT ports INCLUDES DESTINATION include)
  port_package(${package} ${package} ${imported_name})
  file(MAKE_DIRECTORY ${CMAKE_INSTALL_PREFIX}/include)
  foreach(path IN LISTS ARGN)
    cmake_path(GET path FILENAME name)
    file(CREATE_LINK /usr/include/${path} ${CMAKE_INSTALL_PREFIX}/include/${name} SYMBOLIC)
  endforeach()
  # Boost's is a package of no files, whose own notice is not the library's.
  if(package STREQUAL Boost)
    execute_process(COMMAND dpkg-query --search /usr/include/boost/version.hpp OUTPUT_VARIABLE owner
                    COMMAND_ERROR_IS_FATAL ANY)
    string(REGEX MATCH "^[^:]+" debian_package ${owner})
  endif()
  file(REAL_PATH /usr/share/doc/${debian_package}/copyright licence)
  install(FILES ${licence} DESTINATION licences RENAME ${package}.txt)
endfunction()
