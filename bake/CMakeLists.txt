mapkiln_layer(mapkiln_map FOLDERS bake/map LIBRARIES fmt::fmt)
mapkiln_layer(mapkiln_paths FOLDERS bake/paths USES mapkiln_map LIBRARIES Threads::Threads)
mapkiln_layer(mapkiln_baker
  FOLDERS bake bake/checks bake/compare bake/fixes bake/generate bake/meshes bake/overlays bake/town
  USES mapkiln_paths)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds round differently, and meshes must bake to the same bytes on every machine.
  target_compile_options(mapkiln_baker PUBLIC -ffp-contract=off)
endif()
