if(NOT GRIDPROBE_SANITIZE)
  add_subdirectory(golden)
endif()
if(EMSCRIPTEN)
  return()
endif()

gridprobe_use_googletest()

# -Og is quick to compile, and still runs the exhaustive tests fast enough.
add_library(gridprobe_test_options INTERFACE)
target_compile_options(gridprobe_test_options INTERFACE -Og -UNDEBUG -fno-exceptions)
if(GRIDPROBE_SANITIZE)
  # Each assertion has several temporaries, whose scopes would take long to check.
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

# Declares <name>_tests from the sources in the FOLDERS, and runs it in that many SHARDS.
function(gridprobe_add_tests name)
  cmake_parse_arguments(PARSE_ARGV 1 its "" SHARDS "FOLDERS;LIBRARIES")
  gridprobe_find_sources(sources ${its_FOLDERS})
  if(GRIDPROBE_TEST_FILTER)
    list(FILTER sources INCLUDE REGEX "${GRIDPROBE_TEST_FILTER}")
  endif()
  if(NOT sources)
    return()
  endif()
  add_executable(${name}_tests ${sources})
  target_link_libraries(${name}_tests PRIVATE gridprobe_support GTest::gtest_main ${its_LIBRARIES})
  gridprobe_join_sources(${name}_tests)
  if(gridprobe_cli IN_LIST its_LIBRARIES)
    target_compile_definitions(${name}_tests PRIVATE GRIDPROBE_BINARY="${PROJECT_BINARY_DIR}/gridprobe")
    add_dependencies(${name}_tests gridprobe gridprobe-posix)
  endif()
  # Under the sanitizers, a process for each test is slow. So are fresh memory for a large quarantine,
  # and a long stack for each allocation. Run by itself, a test program has both.
  set(asan_options quarantine_size_mb=16:malloc_context_size=4)
  math(EXPR last "${its_SHARDS} - 1")
  foreach(shard RANGE ${last})
    add_test(NAME ${name}_${shard} COMMAND ${name}_tests --gtest_brief=1)
    set_tests_properties(${name}_${shard} PROPERTIES TIMEOUT 900 ENVIRONMENT
      "GTEST_TOTAL_SHARDS=${its_SHARDS};GTEST_SHARD_INDEX=${shard};ASAN_OPTIONS=${asan_options}")
  endforeach()
endfunction()

if(GRIDPROBE_SANITIZE)
  # One program is the quickest to build from nothing, and one for each folder after an edit.
  gridprobe_add_tests(all FOLDERS core problems brought app cli LIBRARIES gridprobe_cli SHARDS 19)
else()
  gridprobe_add_tests(core FOLDERS core SHARDS 4)
  gridprobe_add_tests(problems FOLDERS problems LIBRARIES gridprobe_app SHARDS 4)
  gridprobe_add_tests(brought FOLDERS brought LIBRARIES gridprobe_brought SHARDS 1)
  gridprobe_add_tests(app FOLDERS app LIBRARIES gridprobe_app SHARDS 4)
  gridprobe_add_tests(cli FOLDERS cli LIBRARIES gridprobe_cli SHARDS 4)
  add_test(NAME install
    COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/build/install_test.sh ${PROJECT_BINARY_DIR})
endif()
