find_package(Catch2 REQUIRED)
include(Catch)

set(MAPKILN_OUTSIDE_CASES ${PROJECT_SOURCE_DIR}/../shared CACHE PATH
  "Test cases that may not be distributed; tests that need them are skipped where they are absent")

add_library(mapkiln_textbook STATIC textbook/adventure_world.cpp textbook/textbook_bake.cpp textbook/textbook_dungeon.cpp)
target_link_libraries(mapkiln_textbook PUBLIC mapkiln_paths)
mapkiln_optimise_sanitized(mapkiln_textbook)

file(GLOB support CONFIGURE_DEPENDS support/*.cpp)
mapkiln_for_this_system(support)
add_library(mapkiln_test_support STATIC ${support})
target_link_libraries(mapkiln_test_support PUBLIC mapkiln_cli mapkiln_editor_core mapkiln_textbook Catch2::Catch2)
# Tests compile quickest unoptimised.
target_compile_options(mapkiln_test_support PUBLIC -O0)
mapkiln_unity(mapkiln_test_support)
if(WIN32)
  target_link_libraries(mapkiln_test_support PRIVATE bcrypt)
endif()
target_compile_definitions(mapkiln_test_support
  PUBLIC MAPKILN_CATCH_MAJOR=${Catch2_VERSION_MAJOR} MAPKILN_C_COMPILER="${CMAKE_C_COMPILER}"
         MAPKILN_PROGRAM="$<TARGET_FILE:mapkiln>" MAPKILN_CMAKE="${CMAKE_COMMAND}"
  PRIVATE MAPKILN_SOURCE_DIR="${PROJECT_SOURCE_DIR}" MAPKILN_OUTSIDE_CASES="${MAPKILN_OUTSIDE_CASES}")

add_library(mapkiln_test_main OBJECT main.cpp)
target_link_libraries(mapkiln_test_main PUBLIC mapkiln_test_support)

function(mapkiln_tests target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;HEADERS;PROPERTIES")
  list(TRANSFORM arg_FOLDERS APPEND /*.cpp)
  file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${arg_FOLDERS})
  mapkiln_for_this_system(sources)
  mapkiln_program(${target} ${sources})
  target_link_libraries(${target} PRIVATE mapkiln_test_main)
  mapkiln_unity(${target})
  mapkiln_precompile(${target} support/catch.h ${arg_HEADERS})
  # Tests tagged [tools] spend their time in compilers and build tools, which a sanitizer does not see into.
  set(spec "")
  if(CMAKE_BUILD_TYPE STREQUAL Sanitize)
    set(spec TEST_SPEC ~[tools])
  endif()
  catch_discover_tests(${target} ${spec} PROPERTIES SKIP_REGULAR_EXPRESSION "skipped:" TIMEOUT 300 ${arg_PROPERTIES})
endfunction()

mapkiln_tests(mapkiln-tests FOLDERS bake sim formats cli packaging preview editor/core HEADERS <filesystem> <random>)
target_link_libraries(mapkiln-tests PRIVATE ${CMAKE_DL_LIBS})
add_dependencies(mapkiln-tests mapkiln)

mapkiln_tests(mapkiln-allocation-tests FOLDERS allocations)

if(MAPKILN_GUI)
  find_package(Qt6 REQUIRED COMPONENTS Test)
  # One at a time, as a display has one keyboard focus.
  mapkiln_tests(mapkiln-gui-tests FOLDERS editor/ui HEADERS <QMainWindow> <QTest>
    PROPERTIES RESOURCE_LOCK display LABELS gui)
  target_link_libraries(mapkiln-gui-tests PRIVATE mapkiln_editor_ui Qt6::Test)
  target_compile_definitions(mapkiln-gui-tests PRIVATE MAPKILN_EDITOR="$<TARGET_FILE:mapkiln-editor>")
  add_dependencies(mapkiln-gui-tests mapkiln-editor)
endif()

add_subdirectory(bench EXCLUDE_FROM_ALL)
