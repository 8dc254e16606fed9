# With TICKCLASH_FUZZ these are libFuzzer programs, for scripts/fuzz. Otherwise each is a test that
# replays its seeds, among which is every input that once failed.
add_library(fuzz_replay OBJECT replay.cpp)
target_link_libraries(fuzz_replay PRIVATE test_support)

file(GLOB targets CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR}/seeds seeds/*)
foreach(target IN LISTS targets)
  add_executable(fuzz_${target} ${target}.cpp)
  target_link_libraries(fuzz_${target} PRIVATE tickclash::io test_support)
  if(TICKCLASH_FUZZ)
    target_link_options(fuzz_${target} PRIVATE -fsanitize=fuzzer)
  else()
    target_link_libraries(fuzz_${target} PRIVATE fuzz_replay)
    add_test(NAME FuzzSeeds.${target} COMMAND fuzz_${target} ${CMAKE_CURRENT_SOURCE_DIR}/seeds/${target})
    set_tests_properties(FuzzSeeds.${target} PROPERTIES LABELS fuzz TIMEOUT 120)
  endif()
endforeach()
