gridprobe_use_zlib()
gridprobe_use_json()
gridprobe_use_utf8()

gridprobe_add_library(core ZLIB::ZLIB nlohmann_json::nlohmann_json utfcpp)
if(NOT EMSCRIPTEN)
  # For `gridprobe picture`. The page fetches a language when it is chosen.
  set(translations src/zh.txt src/ko.txt)
endif()
gridprobe_embed(gridprobe_core ${translations}
  src/en.txt src/problems/*/solvers/*.cpp src/problems/*/solvers/*.hpp shaders/*)
gridprobe_add_library(problems gridprobe_core)
gridprobe_add_library(app gridprobe_core)

gridprobe_use_minizip()
gridprobe_use_yaml()
gridprobe_use_xml()
gridprobe_add_library(brought gridprobe_core unzip libyaml xml)

if(EMSCRIPTEN)
  include(built_for_speed)
  include(wasm)
  include(declarations)
else()
  include(native)
endif()
