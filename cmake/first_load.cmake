# The playground is most of the first load. These keep it small.

# Our libraries call these for results that the page never reads. See src/platform/unlinked.cpp.
foreach(function snprintf vsnprintf sscanf strtod)
  target_link_options(playground PRIVATE -Wl,--wrap=${function})
endforeach()

if(CMAKE_BUILD_TYPE STREQUAL Release)
  target_link_options(playground PRIVATE --profiling-funcs
    -sBINARYEN_EXTRA_PASSES=--traps-never-happen,--one-caller-inline-max-function-size=200)
  # In the order of their names, like functions fall within one window of gzip. The names then go.
  execute_process(COMMAND ${EMSCRIPTEN_ROOT_PATH}/em-config BINARYEN_ROOT
    OUTPUT_VARIABLE binaryen OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)
  set(wasm ${PROJECT_BINARY_DIR}/playground.wasm)
  add_custom_command(TARGET playground POST_BUILD
    COMMAND ${binaryen}/bin/wasm-opt ${wasm} -o ${wasm} --all-features
            --optimize-level=2 --shrink-level=2
            --coalesce-locals --reorder-locals --reorder-functions-by-name)
endif()
