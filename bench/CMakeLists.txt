find_package(benchmark REQUIRED)

add_executable(tickclash_bench lab_bench.cpp check_bench.cpp ../tests/support/paths.cpp)
target_include_directories(tickclash_bench PRIVATE ../tests)
target_link_libraries(tickclash_bench PRIVATE tickclash::lab benchmark::benchmark_main)
target_compile_definitions(tickclash_bench PRIVATE
  TICKCLASH_SOURCE_DIR="${PROJECT_SOURCE_DIR}" TICKCLASH_BINARY_DIR="${PROJECT_BINARY_DIR}")

if(TICKCLASH_UI)
  add_subdirectory(window)
endif()
