# Dear ImGui for the site.

function(gridprobe_use_imgui)
  gridprobe_fetch(imgui VERSION 1.90.1 DEBIAN imgui GITHUB ocornut/imgui NOTICE LICENSE.txt
    FILES im*.h imgui*.cpp
    SHA256 22054d40ba5f4c6597008974794de12bfc8aea2c42f1d80d45b372be2ead1bd2)

  set(files imgui imgui_draw imgui_tables imgui_widgets)
  list(TRANSFORM files REPLACE .+ ${imgui_source}/\\0.cpp)
  add_library(imgui STATIC ${files})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_source})
  target_compile_options(imgui PRIVATE -w)
  target_compile_definitions(imgui PUBLIC
    ImDrawIdx=unsigned # WebGL cannot draw past 64k vertices with 16-bit indices.
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS)
endfunction()
