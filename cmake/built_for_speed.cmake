# The site builds the problems for size, as it does all else, but for the sources that a folder's
# built-for-speed.txt lists. What only describes, draws or edits is always small.

file(GLOB lists CONFIGURE_DEPENDS problems/*/built-for-speed.txt)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${lists})
foreach(list IN LISTS lists)
  cmake_path(GET list PARENT_PATH folder)
  file(STRINGS ${list} names REGEX "\\.cpp$")
  list(TRANSFORM names PREPEND ${folder}/)
  list(APPEND patterns ${names})
endforeach()
file(GLOB_RECURSE fast CONFIGURE_DEPENDS ${patterns})
list(FILTER fast EXCLUDE REGEX "/(illustrate|problem|solution|starter|tutor|workshop)\\.cpp$")

gridprobe_set_apart(fast_problems problems ${fast})
target_compile_options(gridprobe_fast_problems PRIVATE $<$<CONFIG:Release>:-Os>)
