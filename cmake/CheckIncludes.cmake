# Fails if a source includes a project header from a folder that its own folder may not use. The linker alone
# would let header-only uses through. RULES is a file that calls check_folder for each folder.
cmake_minimum_required(VERSION 3.21)

function(check_folder folder visible)
  file(GLOB sources ${ROOT}/${folder}/*.cpp ${ROOT}/${folder}/*.h)
  foreach(source IN LISTS sources)
    file(STRINGS ${source} lines REGEX "^#include \"[^\"]*/")
    foreach(line IN LISTS lines)
      string(REGEX REPLACE "^#include \"([^\"]*)\".*" "\\1" header "${line}")
      cmake_path(GET header PARENT_PATH used)
      if(NOT used IN_LIST visible)
        message(SEND_ERROR "${source} includes ${header}, but ${folder} may use only: ${visible}")
      endif()
    endforeach()
  endforeach()
endfunction()

include(${RULES})
