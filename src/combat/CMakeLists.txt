tickclash_layer(combat PUBLIC tickclash::defs)
# One translation unit lets the compiler inline across the phases of a tick.
set_target_properties(tickclash_combat PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_BUILD_TYPE STREQUAL Dev)
  # Bots and forecasts spend nearly all their time here.
  target_compile_options(tickclash_combat PRIVATE -O2)
endif()
