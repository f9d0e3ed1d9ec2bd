# Declares gridprobe_problems. The site builds it for size, as it does all else, but for the folders
# that hold a built-for-speed.txt. What only describes, draws or edits is small there too.

file(GLOB markers CONFIGURE_DEPENDS problems/*/built-for-speed.txt)
list(TRANSFORM markers REPLACE "/[^/]+$" "" OUTPUT_VARIABLE folders)
gridprobe_find_sources(fast ${folders})
list(FILTER fast EXCLUDE REGEX "/(illustrate|problem|tutor|workshop)\\.cpp$")
gridprobe_find_sources(small problems)
list(REMOVE_ITEM small ${fast})

add_library(gridprobe_fast_problems OBJECT ${fast})
add_library(gridprobe_problems STATIC ${small})
foreach(target gridprobe_fast_problems gridprobe_problems)
  target_link_libraries(${target} PUBLIC gridprobe_options gridprobe_core)
  gridprobe_join_sources(${target})
endforeach()
target_link_libraries(gridprobe_problems PRIVATE gridprobe_fast_problems)
if(EMSCRIPTEN)
  target_compile_options(gridprobe_fast_problems PRIVATE $<$<CONFIG:Release>:-Os>)
endif()
