tickclash_layer(text PUBLIC tickclash::combat)
# Its files are small and share their headers, so they compile several times faster as one.
set_target_properties(tickclash_text PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
