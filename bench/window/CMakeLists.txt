add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE tickclash::ui benchmark::benchmark_main)
