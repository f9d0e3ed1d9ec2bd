cmake_minimum_required(VERSION 3.25)

# package.json holds the one version number, for the site and the native command alike.
file(READ package.json package_json)
string(JSON version GET "${package_json}" version)
project(gridprobe VERSION ${version} LANGUAGES C CXX)

option(GRIDPROBE_TESTS "Build the tests" OFF)
option(GRIDPROBE_BENCHMARKS "Build the benchmarks" OFF)
option(GRIDPROBE_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(GRIDPROBE_SANITIZE "Build with AddressSanitizer and UndefinedBehaviorSanitizer" OFF)
option(GRIDPROBE_UNITY "Compile each target as one unit" ON)
option(GRIDPROBE_WERROR "Treat warnings as errors" OFF)
set(GRIDPROBE_TEST_FILTER "" CACHE STRING "Build only the test files whose path matches this regex")

list(APPEND CMAKE_MODULE_PATH ${PROJECT_SOURCE_DIR}/cmake)
include(compiler)
include(dependencies)
include(embed)

add_subdirectory(src)

if(GRIDPROBE_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(GRIDPROBE_FUZZERS)
  add_subdirectory(tests/fuzz)
endif()
if(GRIDPROBE_BENCHMARKS)
  add_subdirectory(bench)
endif()
