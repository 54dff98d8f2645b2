# mapkiln_bake(TARGET name MAP file [EMIT what...] [PREFIX name] [GAME_ART folder] [OPTIONS argument...])
#
# Bakes a map whenever it, or a file that it names, changes, and compiles the result into TARGET. If there
# is no such target, it is made as a static library. EMIT, PREFIX and GAME_ART are as on the command line, and
# OPTIONS go to `mapkiln bake` as they are. The folder of the baked files is on the target's include path, and in
# the variable <TARGET>_BAKED_DIR.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

function(mapkiln_bake)
  cmake_parse_arguments(PARSE_ARGV 0 arg "" "TARGET;MAP;PREFIX;GAME_ART" "EMIT;OPTIONS")
  if(NOT arg_TARGET OR NOT arg_MAP OR arg_UNPARSED_ARGUMENTS)
    message(FATAL_ERROR "usage: mapkiln_bake(TARGET name MAP file [EMIT what...] [PREFIX name] [GAME_ART folder] [OPTIONS argument...])")
  endif()
  string(REPLACE "," ";" emit "${arg_EMIT}")
  if(NOT emit)
    set(emit map meshes)
  endif()
  cmake_path(ABSOLUTE_PATH arg_MAP BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
  set(folder "${CMAKE_CURRENT_BINARY_DIR}/baked/${arg_TARGET}")
  set(stem "${folder}/")
  if(arg_PREFIX)
    string(APPEND stem "${arg_PREFIX}_")
    list(APPEND arg_OPTIONS --prefix "${arg_PREFIX}")
  endif()
  if(arg_GAME_ART)
    cmake_path(ABSOLUTE_PATH arg_GAME_ART BASE_DIRECTORY "${CMAKE_CURRENT_SOURCE_DIR}")
    list(APPEND arg_OPTIONS --game-art "${arg_GAME_ART}")
  endif()

  set(files_map map_data.c map_data.h)
  set(files_meshes mesh_data.c mesh_data.h)
  set(files_l1 l1.c l1.h)
  set(files_l2 l2.c l2.h route.h)
  set(files_router router.c router.h)
  set(files_placements placements.c placements.h apply_placements.h)
  set(files_town-meshes map_mesh_data.c map_mesh_data.h town_atlas.png)
  set(files_town town.c town.h)
  set(files_bin l1.bin edge_points.bin l2_dist.bin l2_next.bin)
  set(outputs "")
  set(headers "")
  foreach(what IN LISTS emit)
    if(NOT DEFINED files_${what})
      message(FATAL_ERROR "mapkiln_bake: EMIT takes map, meshes, town-meshes, l1, l2, router, placements, town and bin, not '${what}'")
    endif()
    foreach(file IN LISTS files_${what})
      # Headers are by-products because which of them are written depends on the map's profile.
      if(file MATCHES "\\.h$")
        list(APPEND headers "${stem}${file}")
      else()
        list(APPEND outputs "${stem}${file}")
      endif()
    endforeach()
  endforeach()

  list(JOIN emit "," emit)
  add_custom_command(OUTPUT ${outputs}
    BYPRODUCTS ${headers}
    COMMAND Mapkiln::mapkiln bake "${arg_MAP}" -o "${folder}" --emit "${emit}" --depfile "${stem}${emit}.d" ${arg_OPTIONS}
    DEPENDS "${arg_MAP}" Mapkiln::mapkiln
    DEPFILE "${stem}${emit}.d"
    COMMENT "Baking ${arg_MAP}"
    VERBATIM)

  if(NOT TARGET ${arg_TARGET})
    add_library(${arg_TARGET} STATIC)
    set_target_properties(${arg_TARGET} PROPERTIES LINKER_LANGUAGE C)
  endif()
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "C" IN_LIST languages)
    set(sources ${outputs})
    list(FILTER sources INCLUDE REGEX "\\.c$")
    set_source_files_properties(${sources} PROPERTIES LANGUAGE CXX)
    set_target_properties(${arg_TARGET} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  target_sources(${arg_TARGET} PRIVATE ${outputs})
  target_include_directories(${arg_TARGET} PUBLIC "${folder}")
  set(${arg_TARGET}_BAKED_DIR "${folder}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
