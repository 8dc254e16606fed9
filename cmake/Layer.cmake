# tickclash_layer(NAME [PUBLIC libs...] [PRIVATE libs...] [SOURCES files...]) makes the current
# folder, or these files of it, the library tickclash::NAME.
# Headers are included by folder: "combat/event.hpp", "ui/kit/canvas.hpp".
function(tickclash_layer name)
  cmake_parse_arguments(arg "" "" "PUBLIC;PRIVATE;SOURCES" ${ARGN})
  set(sources ${arg_SOURCES})
  if(NOT sources)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp)
  endif()
  cmake_path(GET CMAKE_CURRENT_SOURCE_DIR PARENT_PATH include_root)
  add_library(tickclash_${name} STATIC ${sources})
  add_library(tickclash::${name} ALIAS tickclash_${name})
  set_target_properties(tickclash_${name} PROPERTIES EXPORT_NAME ${name})
  target_include_directories(tickclash_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_compile_features(tickclash_${name} PUBLIC cxx_std_20)
  target_link_libraries(tickclash_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()
