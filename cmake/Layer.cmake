# mapkiln_layer(TARGET FOLDERS folder... [USES layer...] [LIBRARIES library...])
#
# Makes a library of every source in the folders, which are relative to the project's root. The sources
# may include only their own folders and those of the layers beneath; anything else fails the build.
function(mapkiln_layer target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "FOLDERS;USES;LIBRARIES")

  set(sources "")
  foreach(folder IN LISTS arg_FOLDERS)
    file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(APPEND sources ${found})
  endforeach()

  set(visible ${arg_FOLDERS})
  foreach(layer IN LISTS arg_USES)
    get_target_property(beneath ${layer} MAPKILN_VISIBLE_FOLDERS)
    list(APPEND visible ${beneath})
  endforeach()
  list(REMOVE_DUPLICATES visible)

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
  set(checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} "-DSOURCES=${sources}" "-DVISIBLE=${visible}" -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${sources} ${checker}
    COMMENT "Checking what ${target} includes"
    VERBATIM)

  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  add_library(${target} STATIC ${sources})
  # As one of the library's own sources, the stamp would hold up compiling until the layers beneath were linked.
  add_custom_target(${target}_includes DEPENDS ${stamp})
  add_dependencies(${target} ${target}_includes)
  set_target_properties(${target} PROPERTIES MAPKILN_VISIBLE_FOLDERS "${visible}")
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${arg_USES} ${arg_LIBRARIES})
  mapkiln_warnings(${target})
  mapkiln_unity(${target})
  mapkiln_precompile(${target} <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <fmt/format.h>)
endfunction()

# Most of a source's compile time goes on library headers, so a target's sources are compiled in groups that read
# them once. Names in anonymous namespaces must therefore differ within a target.
function(mapkiln_unity target)
  if(MAPKILN_UNITY_SIZE GREATER 1)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE ${MAPKILN_UNITY_SIZE})
  endif()
endfunction()

# mapkiln_precompile(TARGET header...) precompiles headers, which pays only when sources are compiled one by one.
function(mapkiln_precompile target)
  if(NOT MAPKILN_UNITY_SIZE GREATER 1)
    target_precompile_headers(${target} PRIVATE ${ARGN})
  endif()
endfunction()

# mapkiln_optimise(TARGET LEVEL) lowers a release build's optimisation for code that is not in any hot loop.
function(mapkiln_optimise target level)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE $<$<CONFIG:Release>:-O${level}>)
  endif()
endfunction()

function(mapkiln_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
      $<$<BOOL:${MAPKILN_WERROR}>:-Werror>)
  endif()
endfunction()
