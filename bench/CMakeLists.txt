gridprobe_use_benchmark()

gridprobe_find_sources(sources .)
if(EMSCRIPTEN)
  list(FILTER sources EXCLUDE REGEX "/command_line\\.cpp$")
endif()
add_executable(benchmarks ${sources})
gridprobe_join_sources(benchmarks)
target_include_directories(benchmarks PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(benchmarks PRIVATE gridprobe_problems benchmark::benchmark_main)

if(EMSCRIPTEN)
  # The product keeps the flags that it ships with, and the baselines get the fastest.
  target_compile_options(benchmarks PRIVATE -O3)
  target_link_options(benchmarks PRIVATE -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sEXIT_RUNTIME
                      --profiling-funcs)
else()
  target_link_libraries(benchmarks PRIVATE gridprobe_cli)
endif()
