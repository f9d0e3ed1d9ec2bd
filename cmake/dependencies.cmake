# Third-party libraries. Each function defines one library's usual target: from the system where it
# is installed, else from pinned sources. The wasm build always takes the pinned sources.

include(fetch)

# Returns from the calling function if the system has the package.
macro(_gridprobe_return_if_installed)
  if(NOT EMSCRIPTEN)
    find_package(${ARGV} QUIET GLOBAL)
    if(${ARGV0}_FOUND)
      return()
    endif()
  endif()
endmacro()

# The same for a library that only pkg-config knows.
macro(_gridprobe_return_if_listed target module)
  if(NOT EMSCRIPTEN)
    find_package(PkgConfig QUIET)
    if(PkgConfig_FOUND)
      pkg_check_modules(${target} QUIET IMPORTED_TARGET GLOBAL ${module})
    endif()
    if(${target}_FOUND)
      add_library(${target} ALIAS PkgConfig::${target})
      return()
    endif()
  endif()
endmacro()

function(_gridprobe_add_headers target directory)
  add_library(${target} INTERFACE IMPORTED GLOBAL)
  target_include_directories(${target} INTERFACE ${directory})
endfunction()

function(gridprobe_use_zlib)
  _gridprobe_return_if_installed(ZLIB)
  gridprobe_fetch(zlib VERSION 1.3.1 DEBIAN zlib GITHUB madler/zlib NOTICE LICENSE
    FILES *.c *.h
    SHA256 c7d47357f7c0e74a52bff03233bc59e08e1cd0b9df08b414aa64a197920885b5)
  set(sources adler32 compress crc32 deflate inffast inflate inftrees trees uncompr zutil)
  list(TRANSFORM sources REPLACE .+ ${zlib_source}/\\0.c)
  add_library(zlib STATIC ${sources})
  target_include_directories(zlib SYSTEM PUBLIC ${zlib_source})
  # Computing the CRC tables on first use keeps 9 KB that do not compress out of the download.
  target_compile_definitions(zlib PRIVATE $<$<BOOL:${EMSCRIPTEN}>:DYNAMIC_CRC_TABLE>)
  add_library(ZLIB::ZLIB ALIAS zlib)
endfunction()

# It is released as a part of zlib.
function(gridprobe_use_minizip)
  _gridprobe_return_if_listed(unzip minizip)
  gridprobe_fetch(minizip VERSION 1.3.1 DEBIAN zlib GITHUB madler/zlib NOTICE contrib/minizip/MiniZip64_info.txt
    FILES contrib/minizip/unzip.? contrib/minizip/ioapi.?
    SHA256 0731b92ea42fda167a389bdbd88d8041270a5608dd4893c2a5f3ba9ebdcc8629)
  set(folder ${minizip_source}/contrib/minizip)
  add_library(unzip STATIC ${folder}/unzip.c ${folder}/ioapi.c)
  target_include_directories(unzip SYSTEM PUBLIC ${minizip_source}/contrib)
  target_link_libraries(unzip PUBLIC ZLIB::ZLIB)
endfunction()

function(gridprobe_use_yaml)
  _gridprobe_return_if_listed(libyaml yaml-0.1)
  gridprobe_fetch(yaml VERSION 0.2.5 TAG 0.2.5 DEBIAN libyaml GITHUB yaml/libyaml NOTICE License
    FILES src/*.c src/*.h include/*.h
    SHA256 69553cebb33542b0568942b3d0f0e0f3944862c944e1786912f5ec1373a62a3d)
  set(sources api loader parser reader scanner)
  list(TRANSFORM sources REPLACE .+ ${yaml_source}/src/\\0.c)
  add_library(libyaml STATIC ${sources})
  target_include_directories(libyaml SYSTEM PUBLIC ${yaml_source}/include)
  target_compile_definitions(libyaml PRIVATE
    YAML_VERSION_STRING="0.2.5" YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=2 YAML_VERSION_PATCH=5)
endfunction()

function(gridprobe_use_xml)
  _gridprobe_return_if_listed(xml tinyxml2)
  gridprobe_fetch(tinyxml2 VERSION 11.0.0 TAG 11.0.0 DEBIAN tinyxml2 GITHUB leethomason/tinyxml2
    NOTICE LICENSE.txt FILES tinyxml2.cpp tinyxml2.h
    SHA256 aa3e58b24ac071f827b7a43afd9f5e713d9d11632537c32973f939372b120ed6)
  add_library(xml STATIC ${tinyxml2_source}/tinyxml2.cpp)
  target_include_directories(xml SYSTEM PUBLIC ${tinyxml2_source})
endfunction()

function(gridprobe_use_json)
  _gridprobe_return_if_installed(nlohmann_json 3.11)
  gridprobe_fetch(json VERSION 3.11.3 DEBIAN nlohmann-json3 GITHUB nlohmann/json NOTICE LICENSE.MIT
    FILES single_include/nlohmann/*.hpp
    SHA256 2c3c24a9800bc637d9f1b554aa3f0e703aa6f7169eb43b11a1f48df5e96cf306)
  _gridprobe_add_headers(nlohmann_json::nlohmann_json ${json_source}/single_include)
endfunction()

function(gridprobe_use_utf8)
  if(NOT EMSCRIPTEN)
    find_path(GRIDPROBE_UTF8_HEADERS utf8/unchecked.h PATH_SUFFIXES utf8cpp)
  endif()
  if(NOT GRIDPROBE_UTF8_HEADERS)
    gridprobe_fetch(utfcpp VERSION 4.0.5 DEBIAN utfcpp GITHUB nemtrif/utfcpp NOTICE LICENSE
      FILES source/utf8/core.h source/utf8/unchecked.h
      SHA256 dc64599fdba62e0d501c9589ca7dd805fc241703b91989722fa670f8f03d73a8)
    set(GRIDPROBE_UTF8_HEADERS ${utfcpp_source}/source)
  endif()
  _gridprobe_add_headers(utfcpp ${GRIDPROBE_UTF8_HEADERS})
endfunction()

function(gridprobe_use_cli11)
  _gridprobe_return_if_installed(CLI11 2.1)
  gridprobe_fetch(cli11 VERSION 2.4.1 DEBIAN cli11 GITHUB CLIUtils/CLI11
    FILES include/CLI/*.hpp include/CLI/impl/*.hpp
    SHA256 f791cbc2c8474be3f80f335d35553ba7536ba133ac57c6e9dd261da4fbdc9bf5)
  _gridprobe_add_headers(CLI11::CLI11 ${cli11_source}/include)
endfunction()

function(gridprobe_use_googletest)
  _gridprobe_return_if_installed(GTest 1.12 CONFIG)
  gridprobe_fetch(googletest VERSION 1.16.0 DEBIAN googletest GITHUB google/googletest
    FILES CMakeLists.txt google*/CMakeLists.txt google*/src/*
          google*/include/*/*.h google*/include/*/internal/*.h
    SHA256 2fb8f183e448bdbc76d79d6091426e0ce0d64ae52f8fd39d185d5d65221ba134)
  set(INSTALL_GTEST OFF)
  add_subdirectory(${googletest_source} googletest EXCLUDE_FROM_ALL SYSTEM)
endfunction()

function(gridprobe_use_benchmark)
  _gridprobe_return_if_installed(benchmark 1.7)
  gridprobe_fetch(benchmark VERSION 1.9.1 DEBIAN benchmark GITHUB google/benchmark
    FILES CMakeLists.txt src/* include/benchmark/*.h
    SHA256 3d8cb8e8673cedc242cca5d1864122e5fdc06dd0c5abafb66683417debd560c8)
  option(BENCHMARK_ENABLE_TESTING "" OFF)
  option(BENCHMARK_ENABLE_INSTALL "" OFF)
  option(BENCHMARK_ENABLE_WERROR "" OFF)
  option(BENCHMARK_ENABLE_EXCEPTIONS "" OFF)
  if(EMSCRIPTEN) # Its checks warn when they cannot run what they compile.
    foreach(feature STD_REGEX POSIX_REGEX STEADY_CLOCK THREAD_SAFETY_ATTRIBUTES)
      set(HAVE_${feature} 1)
    endforeach()
  endif()
  add_subdirectory(${benchmark_source} benchmark EXCLUDE_FROM_ALL SYSTEM)
endfunction()
