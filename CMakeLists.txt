cmake_minimum_required(VERSION 3.21)
project(Mapkiln VERSION 0.1.0 LANGUAGES C CXX
  DESCRIPTION "A level editor and map baker for worlds made of screens")

option(MAPKILN_GUI "Build the editor, which needs Qt 6 and Qt Quick 3D" ${PROJECT_IS_TOP_LEVEL})
option(MAPKILN_TESTS "Build the tests, which need Catch2" ${PROJECT_IS_TOP_LEVEL})
option(MAPKILN_WERROR "Treat compiler warnings as errors" OFF)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

include(cmake/Layer.cmake)

find_package(fmt REQUIRED)
find_package(nlohmann_json 3.11 REQUIRED)
find_package(CLI11 2.1 REQUIRED)
if(MAPKILN_GUI)
  find_package(Qt6 6.4 REQUIRED COMPONENTS Widgets Svg Quick Quick3D)
  # Told the compiler's macros, Qt 6.4's moc reads into the C++20 library headers and cannot parse them.
  set(CMAKE_AUTOMOC_COMPILER_PREDEFINES OFF)
endif()

add_subdirectory(bake)
add_subdirectory(sim)
add_subdirectory(formats)
add_subdirectory(cli)
add_subdirectory(preview)
add_subdirectory(editor)

if(MAPKILN_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
