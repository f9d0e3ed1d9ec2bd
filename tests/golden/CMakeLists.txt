# Prints digests of grids and transcripts. Native and wasm builds are held to the same expected text.
gridprobe_find_sources(golden_sources .)
add_executable(golden ${golden_sources})
target_link_libraries(golden PRIVATE gridprobe_problems)
if(EMSCRIPTEN)
  set_target_properties(golden PROPERTIES SUFFIX .cjs)
  target_link_options(golden PRIVATE -sENVIRONMENT=node -sEXIT_RUNTIME)
endif()
add_test(NAME golden
  COMMAND ${CMAKE_COMMAND} "-Dcommand=${CMAKE_CROSSCOMPILING_EMULATOR};$<TARGET_FILE:golden>"
          -Dexpected=${CMAKE_CURRENT_SOURCE_DIR}/expected.txt
          -Dactual=${PROJECT_BINARY_DIR}/golden.txt
          -P ${PROJECT_SOURCE_DIR}/cmake/compare_output.cmake)
