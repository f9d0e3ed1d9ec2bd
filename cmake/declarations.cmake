# Writes calls.d.ts, the TypeScript for the calls of the playground and the studio, by running
# src/declarations in Node. Only the type checker needs it, so tools/lint.sh asks for it.

add_executable(declarations EXCLUDE_FROM_ALL declarations/main.cpp)
set_target_properties(declarations PROPERTIES SUFFIX .cjs)
target_link_libraries(declarations PRIVATE gridprobe_app gridprobe_brought)
target_link_options(declarations PRIVATE -O0 -Wl,--lto-O0 -sENVIRONMENT=node -sEXIT_RUNTIME)
add_custom_command(TARGET declarations POST_BUILD
  COMMAND declarations > ${PROJECT_BINARY_DIR}/calls.d.ts
  BYPRODUCTS ${PROJECT_BINARY_DIR}/calls.d.ts)
install(FILES ${PROJECT_BINARY_DIR}/calls.d.ts DESTINATION wasm OPTIONAL)
