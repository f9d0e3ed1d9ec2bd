# Dear ImGui for the site, less what the page never uses and version 1.90 has no option to leave out.

# Adds ImGui's `file` to `sources`, as a copy in the build folder with each statement in the remaining
# arguments replaced by the one after it. The linker then drops all that only those reached.
function(_gridprobe_add_trimmed sources file)
  file(READ ${imgui_source}/${file} code)
  while(ARGN)
    list(POP_FRONT ARGN statement replacement)
    set(before "${code}")
    foreach(indent "    " "        ")
      string(REPLACE "\n${indent}${statement};" "\n${indent}${replacement};" code "${code}")
    endforeach()
    if(code STREQUAL before)
      message(FATAL_ERROR "ImGui's ${file} has no statement ${statement}.")
    endif()
  endwhile()
  set(copy ${PROJECT_BINARY_DIR}/imgui/${file})
  file(WRITE ${copy}.new "${code}")
  file(COPY_FILE ${copy}.new ${copy} ONLY_IF_DIFFERENT)
  set(${sources} ${${sources}} ${copy} PARENT_SCOPE)
endfunction()

function(gridprobe_use_imgui)
  gridprobe_fetch(imgui VERSION 1.90.1 DEBIAN imgui GITHUB ocornut/imgui NOTICE LICENSE.txt
    FILES im*.h imgui*.cpp backends/imgui_impl_glfw.* backends/imgui_impl_opengl3.*
    SHA256 ecd9850afb5fc1cbfb4c55912a67cd974325708fe4a118bf31ec7fb4ddeeb6e7)

  set(nothing "(void)0")
  set(files ${imgui_source}/imgui_tables.cpp ${imgui_source}/imgui_widgets.cpp)
  # There is no imgui.ini, and the keyboard moves through the page's own elements.
  _gridprobe_add_trimmed(files imgui.cpp
    "AddSettingsHandler(&ini_handler)" ${nothing}
    "TableSettingsAddSettingsHandler()" ${nothing}
    "UpdateSettings()" ${nothing}
    "NavUpdate()" ${nothing}
    "NavEndFrame()" ${nothing})
  # The page brings its own fonts.
  _gridprobe_add_trimmed(files imgui_draw.cpp "AddFontDefault()" "return false")
  # WebGL2 has one version of GLSL, so there is no need for sscanf.
  _gridprobe_add_trimmed(files backends/imgui_impl_opengl3.cpp
    [[sscanf(gl_version, "%d.%d", &major, &minor)]] "major = 3"
    [[sscanf(bd->GlslVersionString, "#version %d", &glsl_version)]] "glsl_version = 300")

  add_library(imgui STATIC ${files})
  target_include_directories(imgui SYSTEM PUBLIC ${imgui_source} ${imgui_source}/backends)
  target_compile_options(imgui PRIVATE -w)
  target_compile_definitions(imgui PUBLIC
    IMGUI_IMPL_OPENGL_ES3
    ImDrawIdx=unsigned # WebGL cannot draw past 64k vertices with 16-bit indices.
    IMGUI_DISABLE_DEMO_WINDOWS IMGUI_DISABLE_DEBUG_TOOLS IMGUI_DISABLE_FILE_FUNCTIONS)
endfunction()
