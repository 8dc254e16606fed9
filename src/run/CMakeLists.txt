tickclash_layer(run PUBLIC tickclash::combat tickclash::text tickclash::arena)
# Its files are small and share their headers, so they compile several times faster as one.
set_target_properties(tickclash_run PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
if(CMAKE_BUILD_TYPE STREQUAL Dev)
  # Tests and studies play thousands of runs.
  target_compile_options(tickclash_run PRIVATE -O1)
endif()
