tickclash_layer(bots PUBLIC tickclash::combat tickclash::run)
# Fused multiply-adds round differently, and bots must choose alike on every machine.
target_compile_options(tickclash_bots PRIVATE -ffp-contract=off)

# Bots are of little use unoptimised.
if(CMAKE_BUILD_TYPE STREQUAL Dev)
  set_source_files_properties(appraisal.cpp judge.cpp search.cpp PROPERTIES COMPILE_OPTIONS -O2)
endif()
