cmake_minimum_required(VERSION 3.21)

# Inside a game's build, only the command line is needed, and it must run on the host.
if(NOT CMAKE_CURRENT_SOURCE_DIR STREQUAL CMAKE_SOURCE_DIR AND (MAPKILN_EXECUTABLE OR CMAKE_CROSSCOMPILING))
  include(cmake/MapkilnBake.cmake)
  _mapkiln_import_host_program()
  return()
endif()

project(Mapkiln VERSION 0.2.0 LANGUAGES C CXX
  DESCRIPTION "A level editor and map baker for worlds made of screens")

option(MAPKILN_GUI "Build the editor, which needs Qt 6 and Qt Quick 3D" ${PROJECT_IS_TOP_LEVEL})
option(MAPKILN_TESTS "Build the tests, which need Catch2" ${PROJECT_IS_TOP_LEVEL})
option(MAPKILN_WERROR "Treat compiler warnings as errors" OFF)
option(MAPKILN_ASSERTIONS "Keep assertions on in a release build" OFF)
option(MAPKILN_FUZZ "Build the fuzzer, which needs clang and the flags of the fuzz preset" OFF)
set(MAPKILN_UNITY_SIZE 48 CACHE STRING "How many sources are compiled together; 1 compiles each by itself")

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

if(MAPKILN_ASSERTIONS)
  # Ours only: with fmt's own, GCC 12 at -O3 reports an overflow inside fmt that cannot happen.
  add_compile_options(-UNDEBUG "-DFMT_ASSERT(condition,message)=(void)(condition)")
endif()

include(cmake/Layer.cmake)
include(cmake/MapkilnBake.cmake)

find_package(Threads REQUIRED)
find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
find_package(pugixml REQUIRED)
find_package(PNG REQUIRED)
find_package(JPEG REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)
pkg_check_modules(pcre2 REQUIRED IMPORTED_TARGET libpcre2-8)
if(MAPKILN_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Quick Quick3D)
  # Told the compiler's macros, Qt 6.4's moc reads into the C++20 library headers and cannot parse them.
  set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
  set(CMAKE_AUTOGEN_ORIGIN_DEPENDS OFF)
endif()

add_subdirectory(bake)
add_subdirectory(sim)
add_subdirectory(formats)
add_subdirectory(cli)
if(MAPKILN_GUI OR MAPKILN_TESTS)
  add_subdirectory(preview)
  add_subdirectory(editor)
endif()

if(PROJECT_IS_TOP_LEVEL)
  add_subdirectory(packaging)
endif()
if(MAPKILN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
if(MAPKILN_TESTS OR MAPKILN_FUZZ)
  add_subdirectory(tests/fuzz)
endif()
