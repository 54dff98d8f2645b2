mapkiln_layer(mapkiln_map FOLDERS bake/base bake/map LIBRARIES fmt::fmt Threads::Threads)
mapkiln_layer(mapkiln_art FOLDERS bake/art USES mapkiln_map)
mapkiln_layer(mapkiln_paths FOLDERS bake/derived/paths USES mapkiln_map)
mapkiln_layer(mapkiln_dungeon FOLDERS bake/derived/dungeon USES mapkiln_map)
mapkiln_layer(mapkiln_router FOLDERS bake/derived/router USES mapkiln_paths)
mapkiln_layer(mapkiln_derived FOLDERS bake/derived bake/derived/checks bake/derived/overlays bake/derived/town
  USES mapkiln_paths mapkiln_dungeon mapkiln_art)
mapkiln_layer(mapkiln_edits FOLDERS bake/edits bake/edits/compare bake/edits/fixes bake/edits/generate USES mapkiln_derived)

mapkiln_optimise(mapkiln_dungeon 2)
mapkiln_optimise(mapkiln_art 2)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds round differently, and meshes must bake to the same bytes on every machine.
  target_compile_options(mapkiln_art PUBLIC -ffp-contract=off)
endif()
