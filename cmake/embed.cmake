# Compiles the files matching the given patterns into `target`, as gridprobe::compiled_in_files().
# Patterns are relative to the repository's root; their last part matches in subfolders too.
function(gridprobe_embed target)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE paths CONFIGURE_DEPENDS RELATIVE ${PROJECT_SOURCE_DIR} ${patterns})
  if(EMSCRIPTEN)
    # The page fetches these when a problem is chosen or brought.
    list(FILTER paths EXCLUDE REGEX "^src/(problems|brought)/")
  endif()
  list(SORT paths)
  list(TRANSFORM paths PREPEND ${PROJECT_SOURCE_DIR}/ OUTPUT_VARIABLE files)

  set(script ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/write_embedded.cmake)
  set(output ${PROJECT_BINARY_DIR}/generated/embedded_files.cpp)
  add_custom_command(
    OUTPUT ${output}
    COMMAND ${CMAKE_COMMAND} "-Dpaths=${paths}" -Doutput=${output} -P ${script}
    WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
    DEPENDS ${files} ${script}
    COMMENT "Embedding texts, solver sources and shaders"
    VERBATIM)
  target_sources(${target} PRIVATE ${output})
  set_source_files_properties(${output} PROPERTIES COMPILE_OPTIONS -Wno-overlength-strings)
endfunction()
