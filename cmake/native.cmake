# The native command, and how it is installed and packed.

gridprobe_use_cli11()
find_package(Threads REQUIRED)
gridprobe_add_library(cli gridprobe_problems CLI11::CLI11 Threads::Threads)
set_property(DIRECTORY APPEND PROPERTY COMPILE_DEFINITIONS GRIDPROBE_VERSION="${PROJECT_VERSION}")

add_executable(gridprobe cli/main.cpp)
target_link_libraries(gridprobe PRIVATE gridprobe_cli)

include(GNUInstallDirs)
install(TARGETS gridprobe)
install(FILES ${PROJECT_SOURCE_DIR}/LICENSE TYPE DOC)

set(CPACK_GENERATOR TGZ)
set(CPACK_STRIP_FILES ON)
set(CPACK_SYSTEM_NAME ${CMAKE_SYSTEM_NAME}-${CMAKE_SYSTEM_PROCESSOR})
include(CPack)
