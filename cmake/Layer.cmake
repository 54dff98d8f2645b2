# mapkiln_layer(FOLDER... [USES folder...])
#
# Declares that sources in the folders may include each other, the folders that they use, and whatever those use.
# Any other include fails the build. A layer can use only layers declared before it, so there are no cycles.
function(mapkiln_layer)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "" "USES")
  set(visible ${arg_UNPARSED_ARGUMENTS})
  foreach(used IN LISTS arg_USES)
    get_property(beneath GLOBAL PROPERTY MAPKILN_VISIBLE_${used})
    if(NOT beneath)
      message(FATAL_ERROR "The layer ${used} must be declared before ${arg_UNPARSED_ARGUMENTS}, which uses it")
    endif()
    list(APPEND visible ${beneath})
  endforeach()
  list(REMOVE_DUPLICATES visible)
  foreach(folder IN LISTS arg_UNPARSED_ARGUMENTS)
    set_property(GLOBAL PROPERTY MAPKILN_VISIBLE_${folder} ${visible})
  endforeach()
  set_property(DIRECTORY APPEND PROPERTY MAPKILN_FOLDERS ${arg_UNPARSED_ARGUMENTS})
endfunction()

# mapkiln_library(TARGET [library...])
#
# Makes a library of the layers declared since the last one. Small layers share a library, and so share the cost
# of parsing the standard headers.
function(mapkiln_library target)
  get_property(folders DIRECTORY PROPERTY MAPKILN_FOLDERS)
  set_property(DIRECTORY PROPERTY MAPKILN_FOLDERS "")

  set(sources "")
  set(rules "")
  foreach(folder IN LISTS folders)
    file(GLOB found CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.cpp ${PROJECT_SOURCE_DIR}/${folder}/*.h)
    list(APPEND sources ${found})
    get_property(visible GLOBAL PROPERTY MAPKILN_VISIBLE_${folder})
    string(APPEND rules "check_folder(${folder} \"${visible}\")\n")
  endforeach()

  set(stamp ${CMAKE_CURRENT_BINARY_DIR}/${target}.includes-checked)
  set(rules_file ${CMAKE_CURRENT_BINARY_DIR}/${target}.layers.cmake)
  set(checker ${CMAKE_CURRENT_FUNCTION_LIST_DIR}/CheckIncludes.cmake)
  file(CONFIGURE OUTPUT ${rules_file} CONTENT "${rules}")
  add_custom_command(OUTPUT ${stamp}
    COMMAND ${CMAKE_COMMAND} -DROOT=${PROJECT_SOURCE_DIR} -DRULES=${rules_file} -P ${checker}
    COMMAND ${CMAKE_COMMAND} -E touch ${stamp}
    DEPENDS ${sources} ${checker} ${rules_file}
    COMMENT "Checking what ${target} includes"
    VERBATIM)

  list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
  mapkiln_for_this_system(sources)
  add_library(${target} STATIC ${sources})
  # As one of the library's own sources, the stamp would hold up compiling until the layers beneath were linked.
  add_custom_target(${target}_includes DEPENDS ${stamp})
  add_dependencies(${target} ${target}_includes)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_link_libraries(${target} PUBLIC ${ARGN})
  mapkiln_warnings(${target})
  mapkiln_unity(${target})
  mapkiln_precompile(${target} <algorithm> <filesystem> <functional> <map> <memory> <optional> <span> <fmt/format.h>)
endfunction()

# mapkiln_for_this_system(LIST) drops the sources of other systems, whose names end in _posix or _windows, before any _test.
function(mapkiln_for_this_system list)
  set(for_windows "_windows(_test)?\\.cpp$")
  if(WIN32)
    set(windows_sources ${${list}})
    list(FILTER windows_sources INCLUDE REGEX "${for_windows}")
    list(FILTER ${list} EXCLUDE REGEX "_posix(_test)?\\.cpp$")
    # <windows.h> makes macros of many common words.
    set_source_files_properties(${windows_sources} PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
  else()
    list(FILTER ${list} EXCLUDE REGEX "${for_windows}")
  endif()
  set(${list} ${${list}} PARENT_SCOPE)
endfunction()

# mapkiln_program(TARGET source...) makes an executable. On Windows its manifest asks for long paths and UTF-8.
function(mapkiln_program target)
  add_executable(${target} ${ARGN})
  if(WIN32)
    target_sources(${target} PRIVATE ${PROJECT_SOURCE_DIR}/packaging/windows.rc)
  endif()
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

# mapkiln_optimise_sanitized(TARGET...) is for the libraries that the tests spend their time in. The others stay
# unoptimised under the sanitizers, and so compile in under half the time.
function(mapkiln_optimise_sanitized)
  foreach(target IN LISTS ARGN)
    target_compile_options(${target} PRIVATE $<$<CONFIG:Sanitize>:-O1>)
    # The linker keeps the first copy of an inline function, so the optimised objects go before all others.
    target_link_options(${target} INTERFACE "$<$<CONFIG:Sanitize>:$<TARGET_OBJECTS:${target}>>")
  endforeach()
endfunction()

function(mapkiln_warnings target)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
    target_compile_options(${target} PRIVATE
      -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
      -Wnon-virtual-dtor -Woverloaded-virtual -Wimplicit-fallthrough -Wformat=2
      $<$<BOOL:${MAPKILN_WERROR}>:-Werror>)
  endif()
endfunction()
