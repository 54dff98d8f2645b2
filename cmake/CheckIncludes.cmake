# Fails if one of SOURCES includes a project header from outside the VISIBLE folders. The linker alone
# would let header-only uses through.
cmake_minimum_required(VERSION 3.21)

foreach(source IN LISTS SOURCES)
  file(STRINGS ${source} lines REGEX "^#include \"[^\"]*/")
  foreach(line IN LISTS lines)
    string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${line}")
    cmake_path(GET header PARENT_PATH folder)
    if(NOT folder IN_LIST VISIBLE)
      message(FATAL_ERROR "${source} includes ${header}, but its layer may use only: ${VISIBLE}")
    endif()
  endforeach()
endforeach()
