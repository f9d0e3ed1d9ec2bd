if(NOT GRIDPROBE_SANITIZE)
  add_subdirectory(golden)
endif()
if(EMSCRIPTEN)
  return()
endif()

gridprobe_use_googletest()

# -Og is quick to compile, and still runs the exhaustive tests fast enough.
add_library(gridprobe_test_options INTERFACE)
target_compile_options(gridprobe_test_options INTERFACE -Og -UNDEBUG)
if(GRIDPROBE_SANITIZE)
  # Each assertion has several temporaries. The libraries' own scopes are still checked.
  target_compile_options(gridprobe_test_options INTERFACE -fno-sanitize-address-use-after-scope)
endif()
target_include_directories(gridprobe_test_options INTERFACE .)
target_compile_definitions(gridprobe_test_options INTERFACE
  GRIDPROBE_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  GRIDPROBE_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(gridprobe_test_options INTERFACE gridprobe_options GTest::gmock)

gridprobe_find_sources(support_sources support)
add_library(gridprobe_support STATIC ${support_sources})
target_link_libraries(gridprobe_support PUBLIC gridprobe_problems gridprobe_test_options)
gridprobe_join_sources(gridprobe_support)

# Declares <folder>_tests from the folder's sources, linked to the remaining arguments.
function(gridprobe_add_tests folder)
  gridprobe_find_sources(sources ${folder})
  if(GRIDPROBE_TEST_FILTER)
    list(FILTER sources INCLUDE REGEX "${GRIDPROBE_TEST_FILTER}")
  endif()
  if(NOT sources)
    return()
  endif()
  add_executable(${folder}_tests ${sources})
  target_link_libraries(${folder}_tests PRIVATE gridprobe_support GTest::gtest_main ${ARGN})
  gridprobe_join_sources(${folder}_tests)
  # Under the sanitizers, a process for each test is slow. So are fresh memory for a large quarantine,
  # and a long stack for each allocation. Run by itself, a test program has both.
  set(asan_options quarantine_size_mb=16:malloc_context_size=4)
  foreach(shard RANGE 3)
    add_test(NAME ${folder}_${shard} COMMAND ${folder}_tests --gtest_brief=1)
    set_tests_properties(${folder}_${shard} PROPERTIES TIMEOUT 900
      ENVIRONMENT "GTEST_TOTAL_SHARDS=4;GTEST_SHARD_INDEX=${shard};ASAN_OPTIONS=${asan_options}")
  endforeach()
endfunction()

gridprobe_add_tests(core)
gridprobe_add_tests(problems gridprobe_app)
gridprobe_add_tests(brought gridprobe_brought)
gridprobe_add_tests(app gridprobe_app)
gridprobe_add_tests(cli gridprobe_cli)
if(TARGET cli_tests)
  target_compile_definitions(cli_tests PRIVATE GRIDPROBE_BINARY="${PROJECT_BINARY_DIR}/gridprobe")
  add_dependencies(cli_tests gridprobe gridprobe-posix)
endif()

if(NOT GRIDPROBE_SANITIZE)
  add_test(NAME install
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build/install_test.sh ${PROJECT_BINARY_DIR})
endif()
