# mapkiln_bake(TARGET name MAP file [EMIT what...] [PREFIX name] [GAME_ART folder] [OPTIONS argument...])
#
# Bakes a map whenever it, or a file that it names, changes, and compiles the result into TARGET. If there
# is no such target, it is made as a static library. EMIT, PREFIX and GAME_ART are as on the command line, and
# OPTIONS go to `mapkiln bake` as they are. The folder of the baked files is on the target's include path, and in
# the variable <TARGET>_BAKED_DIR. With no EMIT the map decides, as on the command line.
#
# MAPKILN_EXECUTABLE names the program to bake with, such as the host's when the game is cross-compiled.
cmake_policy(PUSH)
cmake_policy(VERSION 3.21)

# A bake runs this file as a script. Whether a default bake writes PLACEMENTS is known only then, so the target
# compiles WRAPPER, which includes that source if it is there.
if(CMAKE_SCRIPT_MODE_FILE)
  set(text "typedef int mapkiln_has_no_placements;")
  if(EXISTS "${PLACEMENTS}")
    cmake_path(GET PLACEMENTS FILENAME name)
    file(SHA1 "${PLACEMENTS}" digest)
    set(text "#include \"${name}\" /* ${digest} */")
  endif()
  file(CONFIGURE OUTPUT "${WRAPPER}" CONTENT "${text}\n")
endif()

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
  set(files_paint paint.h)
  set(files_town town.c town.h)
  set(files_bin l1.bin edge_points.bin l2_dist.bin l2_next.bin)
  set(optional_files map_data.h mesh_data.h apply_placements.h)

  set(outputs "")
  set(headers "")
  set(optional "")
  foreach(what IN LISTS emit)
    if(NOT DEFINED files_${what})
      message(FATAL_ERROR
        "mapkiln_bake: EMIT takes map, meshes, town-meshes, paint, l1, l2, router, placements, town and bin, not '${what}'")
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

# Compiles baked sources into a target, as C++ if the project has no C.
function(_mapkiln_compile target)
  set_source_files_properties(${ARGN} TARGET_DIRECTORY ${target} PROPERTIES GENERATED ON)
  get_property(languages GLOBAL PROPERTY ENABLED_LANGUAGES)
  if(NOT "C" IN_LIST languages)
    set(sources ${ARGN})
    list(FILTER sources INCLUDE REGEX "\\.c$")
    set_source_files_properties(${sources} TARGET_DIRECTORY ${target} PROPERTIES LANGUAGE CXX)
    set_target_properties(${target} PROPERTIES LINKER_LANGUAGE CXX)
  endif()
  target_sources(${target} PRIVATE ${ARGN})
endfunction()

# Ninja runs a command for as long as one of its outputs is missing, so a header that may not be written gets a
# rule with no command, which depends on CHANGED.
function(_mapkiln_optional_headers runner changed)
  foreach(header IN LISTS ARGN)
    add_custom_command(OUTPUT "${header}" DEPENDS "${changed}")
    target_sources(${runner} PRIVATE "${header}")
  endforeach()
endfunction()

# Runs at the end of the directory, once it is known whether another call bakes the placements by name.
function(_mapkiln_default_placements target runner property stem changed)
  get_target_property(is_named ${target} ${property})
  if(NOT is_named AND CMAKE_GENERATOR MATCHES "Ninja")
    _mapkiln_optional_headers(${runner} "${changed}" "${stem}placements.h" "${stem}apply_placements.h")
  endif()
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
  set(is_default FALSE)
  if(NOT emit)
    set(is_default TRUE)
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

  set(changed "${here}/${stamp}.headers")
  set(names_placements "MAPKILN_BAKES_${prefix}PLACEMENTS")
  set(emit_option "--emit=${emit}")
  set(wrap "")
  if(is_default)
    set(stem "${here}/${folder}/${prefix}")
    set(is_named "$<BOOL:$<TARGET_PROPERTY:${arg_TARGET},${names_placements}>>")
    set(emit_option "$<${is_named}:${emit_option}>")
    set(wrap COMMAND "${CMAKE_COMMAND}" "-DWRAPPER=${stem}placements_if_baked.c"
      "-DPLACEMENTS=$<$<NOT:${is_named}>:${stem}placements.c>" -P "${CMAKE_CURRENT_FUNCTION_LIST_FILE}")
    list(APPEND outputs "${stem}placements_if_baked.c")
    cmake_language(EVAL CODE "cmake_language(DEFER CALL _mapkiln_default_placements
      ${arg_TARGET} ${runner} ${names_placements} [==[${stem}]==] [==[${changed}]==])")
  elseif(emit MATCHES "placements")
    set_target_properties(${arg_TARGET} PROPERTIES ${names_placements} TRUE)
  endif()

  if(CMAKE_GENERATOR MATCHES "Ninja")
    # A copy of the stamp that changes only when a header does, to spare needless compiling.
    add_custom_command(OUTPUT "${changed}"
      COMMAND "${CMAKE_COMMAND}" -E copy_if_different "${here}/${stamp}" "${changed}"
      DEPENDS "${here}/${stamp}"
      COMMENT "Comparing the baked headers"
      VERBATIM)
    _mapkiln_optional_headers(${runner} "${changed}" ${optional})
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
    COMMAND Mapkiln::mapkiln bake "${arg_MAP}" -o "${folder}" "${emit_option}" --depfile "${depfile}" --stamp "${stamp}"
            ${arg_OPTIONS}
    ${wrap}
    ${forget}
    DEPENDS "${arg_MAP}" Mapkiln::mapkiln
    DEPFILE "${here}/${depfile}"
    COMMENT "Baking ${arg_MAP}"
    COMMAND_EXPAND_LISTS
    VERBATIM)
  target_sources(${runner} PRIVATE "${here}/${stamp}")

  _mapkiln_compile(${arg_TARGET} ${outputs})
  target_include_directories(${arg_TARGET} PUBLIC "${here}/${folder}")
  set(${arg_TARGET}_BAKED_DIR "${here}/${folder}" PARENT_SCOPE)
endfunction()

cmake_policy(POP)
