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
  if(NOT CMAKE_CROSSCOMPILING)
    # The program and the Python module take the same objects, so ccache compiles them once. Hidden
    # symbols keep calls within the module as quick as those within the program.
    set_target_properties(tickclash_${name} PROPERTIES
      POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden VISIBILITY_INLINES_HIDDEN ON)
  endif()
  target_include_directories(tickclash_${name} PUBLIC $<BUILD_INTERFACE:${include_root}>)
  target_compile_features(tickclash_${name} PUBLIC cxx_std_20)
  target_link_libraries(tickclash_${name} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
endfunction()

# For targets in which only the compiler spends time.
function(tickclash_optimise_lightly)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<AND:$<CONFIG:Release>,$<CXX_COMPILER_ID:GNU>>:-O1>)
  endforeach()
endfunction()
