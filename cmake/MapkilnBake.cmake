# mapkiln_bake(TARGET name MAP file [EMIT what...] [PREFIX name] [GAME_ART folder] [OPTIONS argument...])
#
# Bakes a map whenever it, or a file that it names, changes, and compiles the result into TARGET. If there
# is no such target, it is made as a static library. EMIT, PREFIX and GAME_ART are as on the command line, and
# OPTIONS go to `mapkiln bake` as they are. The folder of the baked files is on the target's include path, and in
# the variable <TARGET>_BAKED_DIR.
#
# MAPKILN_EXECUTABLE names the program to bake with, such as the host's when the game is cross-compiled.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# Makes the target Mapkiln::mapkiln from MAPKILN_EXECUTABLE, which is looked for on the host if it is not set.
function(_mapkiln_import_host_program)
  find_program(MAPKILN_EXECUTABLE mapkiln NO_CMAKE_FIND_ROOT_PATH DOC "A mapkiln that runs on this machine")
  if(NOT MAPKILN_EXECUTABLE OR NOT EXISTS "${MAPKILN_EXECUTABLE}")
    message(FATAL_ERROR "Baking needs a mapkiln that runs on this machine. Install one, or build one with this "
      "machine's own compiler and give its full path in -DMAPKILN_EXECUTABLE=...")
  endif()
  message(STATUS "Baking with ${MAPKILN_EXECUTABLE}")
  add_executable(Mapkiln::mapkiln IMPORTED GLOBAL)
  set_target_properties(Mapkiln::mapkiln PROPERTIES IMPORTED_LOCATION "${MAPKILN_EXECUTABLE}")
endfunction()

# Sorts the files that EMIT writes into three variables. Which `optional` headers are written depends on the map.
function(_mapkiln_list_files emit stem)
  set(files_map map_data.c map_data.h)
  set(files_meshes mesh_data.c mesh_data.h)
  set(files_l1 l1.c l1.h)
  set(files_l2 l2.c l2.h route.h)
  set(files_router router.c router.h)
  set(files_placements placements.c placements.h apply_placements.h)
  set(files_town-meshes map_mesh_data.c map_mesh_data.h town_atlas.png)
  set(files_town town.c town.h)
  set(files_bin l1.bin edge_points.bin l2_dist.bin l2_next.bin)
  set(optional_files map_data.h mesh_data.h apply_placements.h)

  set(outputs "")
  set(headers "")
  set(optional "")
  foreach(what IN LISTS emit)
    if(NOT DEFINED files_${what})
      message(FATAL_ERROR
        "mapkiln_bake: EMIT takes map, meshes, town-meshes, l1, l2, router, placements, town and bin, not '${what}'")
    endif()
    foreach(file IN LISTS files_${what})
      if(file IN_LIST optional_files)
        list(APPEND optional "${stem}${file}")
      elseif(file MATCHES "\\.h$")
        list(APPEND headers "${stem}${file}")
      else()
        list(APPEND outputs "${stem}${file}")
      endif()
    endforeach()
  endforeach()
  set(outputs "${outputs}" PARENT_SCOPE)
  set(headers "${headers}" PARENT_SCOPE)
  set(optional "${optional}" PARENT_SCOPE)
endfunction()

function(mapkiln_bake)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;MAP;PREFIX;GAME_ART" "EMIT;OPTIONS")
  if(NOT arg_TARGET OR NOT arg_MAP OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: mapkiln_bake(TARGET name MAP file [EMIT what...] [PREFIX name] [GAME_ART folder] [OPTIONS argument...])")
  endif()
  if(NOT TARGET Mapkiln::mapkiln)
    _mapkiln_import_host_program()
  endif()
  string(REPLACE "," ";" emit "${arg_EMIT}")
  if(NOT emit)
    set(emit map meshes)
  endif()
  cmake_path(ABSOLUTE_PATH arg_MAP BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set(prefix "")
  if(arg_PREFIX)
    set(prefix "${arg_PREFIX}_")
    list(APPEND arg_OPTIONS --prefix "${arg_PREFIX}")
  endif()
  if(arg_GAME_ART)
    cmake_path(ABSOLUTE_PATH arg_GAME_ART BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND arg_OPTIONS --game-art "${arg_GAME_ART}")
  endif()

  # The bake is given relative paths, which keeps any punctuation in the build folder's name out of the depfile.
  set(here "${CMAKE_CURRENT_BINARY_DIR}")
  set(folder "baked/${arg_TARGET}")
  _mapkiln_list_files("${emit}" "${here}/${folder}/${prefix}")
  list(JOIN emit "," emit)
  set(stamp "${folder}/${prefix}${emit}.stamp")
  set(depfile "${folder}/${prefix}${emit}.d")

  if(NOT TARGET ${arg_TARGET})
    add_library(${arg_TARGET} STATIC)
    set_target_properties(${arg_TARGET} PROPERTIES LINKER_LANGUAGE C)
  endif()

  # Only a target of this directory can run this directory's commands.
  get_target_property(target_dir ${arg_TARGET} BINARY_DIR)
  set(runner ${arg_TARGET})
  if(NOT target_dir STREQUAL here)
    string(MAKE_C_IDENTIFIER "${arg_TARGET}_bake_${prefix}${emit}" runner)
    add_custom_target(${runner})
    add_dependencies(${arg_TARGET} ${runner})
  endif()

  if(CMAKE_GENERATOR MATCHES "Ninja")
    # Ninja runs a command for as long as one of its outputs is missing, so these get a rule with no command.
    # It depends on a copy of the stamp that changes only when a header does, to spare needless compiling.
    set(changed "${here}/${stamp}.headers")
    add_custom_command(OUTPUT "${changed}"
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${here}/${stamp}" "${changed}"
      DEPENDS "${here}/${stamp}"
      COMMENT "Comparing the baked headers"
      VERBATIM)
    foreach(header IN LISTS optional)
      add_custom_command(OUTPUT "${header}" DEPENDS "${changed}")
      target_sources(${runner} PRIVATE "${header}")
    endforeach()
  else()
    list(APPEND headers ${optional})
  endif()
  set(forget "")
  if(CMAKE_GENERATOR MATCHES "Makefiles")
    # CMake adds each depfile to this list and drops nothing, so a file that is gone would cause bakes for ever.
    set(forget COMMAND "${CMAKE_COMMAND}" -E rm -f "CMakeFiles/${runner}.dir/compiler_depend.internal")
  endif()

  add_custom_command(OUTPUT "${here}/${stamp}" ${outputs}
    BYPRODUCTS ${headers}
    COMMAND Mapkiln::mapkiln bake "${arg_MAP}" -o "${folder}" --emit "${emit}" --depfile "${depfile}" --stamp "${stamp}"
            ${arg_OPTIONS}
    ${forget}
    DEPENDS "${arg_MAP}" Mapkiln::mapkiln
    DEPFILE "${here}/${depfile}"
    COMMENT "Baking ${arg_MAP}"
    VERBATIM)
  target_sources(${runner} PRIVATE "${here}/${stamp}")

  set_source_files_properties(${outputs} TARGET_DIRECTORY ${arg_TARGET} PROPERTIES GENERATED ON)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "C" IN_LIST languages)
    set(sources ${outputs})
    list(FILTER sources INCLUDE REGEX "\\.c$")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${arg_TARGET} PROPERTIES LANGUAGE CXX)
    set_target_properties(${arg_TARGET} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  target_sources(${arg_TARGET} PRIVATE ${outputs})
  target_include_directories(${arg_TARGET} PUBLIC "${here}/${folder}")
  set(${arg_TARGET}_BAKED_DIR "${here}/${folder}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
