gridprobe_use_benchmark()

gridprobe_find_sources(sources .)
add_executable(benchmarks ${sources})
gridprobe_join_sources(benchmarks)
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE gridprobe_cli benchmark::benchmark_main)
