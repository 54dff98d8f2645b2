# A C program that walks a route from baked tables.
#
#   With Mapkiln installed:  cmake -S . -B build && cmake --build build && build/walk
#   Without:                 add -DMAPKILN_GIT=<the repository's URL> to the first command
cmake_minimum_required(VERSION 3.21)
project(Walk LANGUAGES C)

if(MAPKILN_GIT)
  include(FetchContent)
  FetchContent_Declare(Mapkiln GIT_REPOSITORY ${MAPKILN_GIT} GIT_TAG origin/HEAD)
  FetchContent_MakeAvailable(Mapkiln)
else()
  find_package(Mapkiln REQUIRED)
endif()

add_executable(walk walk.c)
mapkiln_bake(TARGET walk MAP world.kiln.json EMIT map l1 l2 placements PREFIX world)
