if(MAPKILN_GUI)
  add_executable(mapkiln-bench-frames editor/frames.cpp)
  target_link_libraries(mapkiln-bench-frames PRIVATE mapkiln_scene mapkiln_edits)
  add_executable(mapkiln-bench-memory editor/memory.cpp largest_world.cpp)
  target_link_libraries(mapkiln-bench-memory PRIVATE mapkiln_editor_ui Qt6::Test)
  add_executable(mapkiln-bench-play editor/play.cpp)
  target_link_libraries(mapkiln-bench-play PRIVATE mapkiln_scene mapkiln_edits)
  add_executable(mapkiln-bench-strokes editor/strokes.cpp)
  target_link_libraries(mapkiln-bench-strokes PRIVATE mapkiln_editor_ui Qt6::Test)
endif()

find_package(benchmark QUIET)
if(NOT benchmark_FOUND OR CMAKE_BUILD_TYPE STREQUAL Sanitize)
  return()
endif()

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(mapkiln-bench ${sources})
target_link_libraries(mapkiln-bench PRIVATE mapkiln_formats mapkiln_textbook benchmark::benchmark ${CMAKE_DL_LIBS})
target_compile_definitions(mapkiln-bench
  PRIVATE MAPKILN_PROGRAM="$<TARGET_FILE:mapkiln>" MAPKILN_C_COMPILER="${CMAKE_C_COMPILER}")
add_dependencies(mapkiln-bench mapkiln)

# Another version of the game, built under another namespace so that both run in one process.
set(MAPKILN_EARLIER_SOURCES "" CACHE PATH "An earlier copy of the project, whose ticks the benchmarks time too")
if(EXISTS "${MAPKILN_EARLIER_SOURCES}/tests/bench/battle.cpp")
  file(GLOB_RECURSE earlier CONFIGURE_DEPENDS
    ${MAPKILN_EARLIER_SOURCES}/bake/*.cpp ${MAPKILN_EARLIER_SOURCES}/sim/*.cpp)
  add_library(mapkiln_earlier STATIC EXCLUDE_FROM_ALL ${earlier} ${MAPKILN_EARLIER_SOURCES}/tests/bench/battle.cpp)
  target_include_directories(mapkiln_earlier PRIVATE ${MAPKILN_EARLIER_SOURCES})
  target_compile_definitions(mapkiln_earlier PRIVATE mapkiln=mapkiln_earlier INTERFACE MAPKILN_HAS_EARLIER)
  target_link_libraries(mapkiln_earlier PRIVATE fmt::fmt Threads::Threads)
  target_link_libraries(mapkiln-bench PRIVATE mapkiln_earlier)
endif()
