# The site's WebAssembly modules. Installing them hands them, and the licences of what they
# contain, to the Vite build.

add_custom_target(modules)

# Declares an ES module and its wasm file, from the sources in the remaining arguments' folders.
function(gridprobe_add_module name)
  gridprobe_find_sources(sources ${ARGN})
  add_executable(${name} ${sources})
  gridprobe_join_sources(${name})
  target_link_options(${name} PRIVATE
    -sMODULARIZE -sEXPORT_ES6 -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0 -sTEXTDECODER=2)
  add_dependencies(modules ${name})
  install(FILES ${PROJECT_BINARY_DIR}/${name}.js ${PROJECT_BINARY_DIR}/${name}.wasm DESTINATION wasm)
endfunction()

# The user interface.
include(imgui)
gridprobe_use_imgui()
gridprobe_add_module(playground ui platform)
target_include_directories(playground PRIVATE ${PROJECT_SOURCE_DIR}/build-site/include)
target_link_libraries(playground PRIVATE gridprobe_app gridprobe_problems imgui)
target_link_options(playground PRIVATE --no-entry
  -sENVIRONMENT=web -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8
  -sUSE_GLFW=3 -sMIN_WEBGL_VERSION=2 -sMAX_WEBGL_VERSION=2 -sGL_ENABLE_GET_PROC_ADDRESS=0
  -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0 -sINCOMING_MODULE_JS_API=canvas,locateFile)
# Memory is never given back, so it grows in small steps.
target_link_options(playground PRIVATE -sMEMORY_GROWTH_GEOMETRIC_STEP=0.02)
include(first_load)

# The judges and the search without a screen, for workers and Node.
gridprobe_add_module(engine engine)
target_link_libraries(engine PRIVATE gridprobe_problems)
target_link_options(engine PRIVATE --no-entry
  -sENVIRONMENT=web,worker -sEXPORTED_FUNCTIONS=_malloc,_free
  -sEXPORTED_RUNTIME_METHODS=HEAPU8,UTF8ToString,stringToNewUTF8)

# What the page knows of brought problems, which it fetches on first use.
gridprobe_add_module(studio studio)
target_link_libraries(studio PRIVATE gridprobe_brought)
target_link_options(studio PRIVATE --no-entry
  -sENVIRONMENT=web -sEXPORTED_FUNCTIONS=_malloc,_free -sEXPORTED_RUNTIME_METHODS=HEAPU8)

function(gridprobe_install_license file title)
  install(FILES ${file} DESTINATION licenses RENAME "${title}.txt")
endfunction()

set(system_libraries ${EMSCRIPTEN_ROOT_PATH}/system/lib)
# The in-browser compiler's libraries lack exceptions. tools/runtimes builds them from these.
foreach(folder libcxxabi libunwind libcxx/src/include)
  install(DIRECTORY ${system_libraries}/${folder}/ DESTINATION unwinder/${folder})
endforeach()

gridprobe_install_license(${EMSCRIPTEN_ROOT_PATH}/LICENSE "Emscripten ${EMSCRIPTEN_VERSION}")
gridprobe_install_license(${system_libraries}/libc/musl/COPYRIGHT "musl libc")
gridprobe_install_license(${system_libraries}/libcxx/LICENSE.TXT "LLVM libc++ and compiler-rt")
get_property(licenses GLOBAL PROPERTY gridprobe_licenses)
while(licenses)
  list(POP_FRONT licenses file title)
  gridprobe_install_license(${file} "${title}")
endwhile()
