tickclash_layer(combat PUBLIC tickclash::defs)
# One translation unit lets the compiler inline across the phases of a tick.
set_target_properties(tickclash_combat PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
# Bots and forecasts spend nearly all their time here. Loops are too short to gain from vectors,
# or from g++ turning them into calls of memmove.
if(CMAKE_BUILD_TYPE MATCHES "^(Release|Dev)$")
  target_compile_options(tickclash_combat PRIVATE -O3 -fno-tree-vectorize
                         $<$<CXX_COMPILER_ID:GNU>:-fno-tree-loop-distribute-patterns>)
endif()
