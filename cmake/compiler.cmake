# Compiler settings, and the helpers that declare the project's own targets.

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "Build type" FORCE)
endif()

set(CMAKE_CXX_STANDARD 23)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

# A std::source_location then names its file as embedded_files() does, from the repository's root.
# The relative form is the one that ccache may hand to the compiler.
file(RELATIVE_PATH source_from_build ${PROJECT_BINARY_DIR} ${PROJECT_SOURCE_DIR}/src)
add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/src=src
                    -fmacro-prefix-map=${source_from_build}=src)

if(EMSCRIPTEN)
  set(CMAKE_C_FLAGS_RELEASE "-Oz -DNDEBUG")
  set(CMAKE_CXX_FLAGS_RELEASE "-Oz -DNDEBUG")
  set(CMAKE_C_FLAGS_DEBUG -O1)
  set(CMAKE_CXX_FLAGS_DEBUG -O1)
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-exceptions;-fno-rtti>")
  # A module has one thread, and never exits.
  add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-fno-threadsafe-statics;-fno-c++-static-destructors>")
  add_compile_options(-msimd128)
  # Not a link option too: that would have Emscripten rebuild its system libraries first.
  add_compile_options($<$<CONFIG:Release>:-flto>)
  # The page never shrinks a grid, and the engine never draws one.
  add_compile_options(
    "$<$<AND:$<CONFIG:Release>,$<COMPILE_LANGUAGE:CXX>>:-fvisibility=hidden;-fvirtual-function-elimination>")
  add_link_options(-fno-exceptions -sALLOW_MEMORY_GROWTH -sSTACK_SIZE=1MB -Wno-version-check
                   "$<$<CONFIG:Debug>:-sASSERTIONS;--profiling-funcs>")
endif()

if(GRIDPROBE_SANITIZE OR GRIDPROBE_FUZZERS)
  # These come after the build type's flags: -O1 compiles far faster and keeps stack traces whole.
  add_compile_options(-O1 -g1 -UNDEBUG -D_GLIBCXX_ASSERTIONS -fno-omit-frame-pointer
                      -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(GRIDPROBE_FUZZERS)
  add_compile_options(-fsanitize=fuzzer-no-link)
elseif(GRIDPROBE_SANITIZE)
  # Checking each use of a pointer doubles GCC's time, and AddressSanitizer sees most such faults.
  add_compile_options(-fno-sanitize=null,alignment,vptr,pointer-overflow,object-size)
endif()

# What every target of ours shares, and no dependency gets.
add_library(gridprobe_options INTERFACE)
target_include_directories(gridprobe_options INTERFACE ${PROJECT_SOURCE_DIR}/src)
target_compile_options(gridprobe_options INTERFACE
  -Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough
  # Option structs are filled by designated initializers that leave the defaults out.
  -Wno-missing-field-initializers
  # GCC 12 raises these inside std::string and std::vector (its bugs 105329 and 105651).
  "$<$<CXX_COMPILER_ID:GNU>:-Wno-restrict;-Wno-maybe-uninitialized>"
  $<$<BOOL:${GRIDPROBE_WERROR}>:-Werror>)
if(GRIDPROBE_WERROR AND CMAKE_CXX_COMPILER_ID STREQUAL GNU)
  # At -O3, GCC 12 sees overflows in std::string::replace that cannot happen.
  target_compile_options(gridprobe_options INTERFACE -Wno-error=stringop-overflow)
endif()

# Sets `result` to the C++ sources under the given folders, so adding a file needs no edit here.
function(gridprobe_find_sources result)
  list(TRANSFORM ARGN APPEND /*.cpp OUTPUT_VARIABLE patterns)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${patterns})
  # A problem's starter.cpp and solution.cpp are whole programs, handed to users.
  list(FILTER sources EXCLUDE REGEX "/(starter|solution)\\.cpp$")
  set(${result} ${sources} PARENT_SCOPE)
endfunction()

# Compiles the target as one unit. Most of the work in a file is instantiating the standard library,
# so this is several times faster. File-local names must differ within a target.
function(gridprobe_join_sources target)
  set_target_properties(${target} PROPERTIES UNITY_BUILD ${GRIDPROBE_UNITY} UNITY_BUILD_BATCH_SIZE 0)
endfunction()

# Declares gridprobe_<folder>: the folder's sources but main.cpp, linked to the remaining arguments.
function(gridprobe_add_library folder)
  gridprobe_find_sources(sources ${folder})
  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(gridprobe_${folder} STATIC ${sources})
  target_link_libraries(gridprobe_${folder} PUBLIC gridprobe_options ${ARGN})
  gridprobe_join_sources(gridprobe_${folder})
endfunction()

# Moves the remaining arguments, sources of gridprobe_<library>, into gridprobe_<part>, which can
# then have options of its own. Their objects stay in the library.
function(gridprobe_set_apart part library)
  add_library(gridprobe_${part} OBJECT ${ARGN})
  get_target_property(needs gridprobe_${library} LINK_LIBRARIES)
  target_link_libraries(gridprobe_${part} PRIVATE ${needs})
  gridprobe_join_sources(gridprobe_${part})
  get_target_property(rest gridprobe_${library} SOURCES)
  list(REMOVE_ITEM rest ${ARGN})
  set_property(TARGET gridprobe_${library} PROPERTY SOURCES ${rest} $<TARGET_OBJECTS:gridprobe_${part}>)
endfunction()
