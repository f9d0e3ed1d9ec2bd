# The native command, and how it is installed and packed.

gridprobe_use_cli11()
find_package(Threads REQUIRED)
gridprobe_add_library(cli gridprobe_app gridprobe_problems gridprobe_brought CLI11::CLI11 Threads::Threads)
set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS GRIDPROBE_VERSION="${PROJECT_VERSION}")

gridprobe_find_sources(format_sources core/formats)
gridprobe_set_apart(formats core ${format_sources})

# The site builds these without exceptions too. It saves GCC a sixth of its time.
foreach(layer core formats problems app brought)
  target_compile_options(gridprobe_${layer} PRIVATE -fno-exceptions)
endforeach()

# These mostly wait for pipes, read one file or draw one picture. More optimisation would only slow
# their build.
if(GRIDPROBE_SANITIZE)
  # With AddressSanitizer's checks as calls, GCC is a quarter quicker again.
  set(outlined $<$<CXX_COMPILER_ID:GNU>:--param=asan-instrumentation-with-call-threshold=0>)
  target_compile_options(gridprobe_formats PRIVATE -Og)
  target_compile_options(gridprobe_app PRIVATE -Og)
  target_compile_options(gridprobe_brought PRIVATE -Og ${outlined})
  target_compile_options(gridprobe_cli PRIVATE -Og ${outlined})
  # The problems hold little by reference, and checking scopes would keep each Cell in memory.
  target_compile_options(gridprobe_problems PRIVATE -fno-sanitize-address-use-after-scope)
  # The linker keeps the first copy that it meets of an inline function, and these are the fastest.
  target_link_options(gridprobe_problems INTERFACE $<TARGET_OBJECTS:gridprobe_problems>)
else()
  foreach(layer formats app brought cli)
    target_compile_options(gridprobe_${layer} PRIVATE $<$<CONFIG:Release>:-O1>)
  endforeach()
endif()

# The library keeps one of the two kernel files, as an object of its own.
set(kernel cli/process/kernel_other.cpp)
if(LINUX)
  set(kernel cli/process/kernel_linux.cpp)
endif()
get_target_property(cli_sources gridprobe_cli SOURCES)
list(FILTER cli_sources EXCLUDE REGEX "/kernel_(linux|other)\\.cpp$")
set_property(TARGET gridprobe_cli PROPERTY SOURCES ${cli_sources} ${kernel})
set_property(SOURCE ${kernel} PROPERTY SKIP_UNITY_BUILD_INCLUSION ON)

add_library(gridprobe_main OBJECT cli/main.cpp)
target_link_libraries(gridprobe_main PUBLIC gridprobe_cli)
add_executable(gridprobe)
target_link_libraries(gridprobe PRIVATE gridprobe_main)

if(GRIDPROBE_TESTS)
  # The command as other systems get it, which the tests run too. The linker takes this kernel
  # file, and so leaves the library's out.
  add_executable(gridprobe-posix cli/process/kernel_other.cpp)
  target_link_libraries(gridprobe-posix PRIVATE gridprobe_main)
endif()

include(GNUInstallDirs)
install(TARGETS gridprobe)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
