mapkiln_layer(bake/base)
mapkiln_layer(bake/map USES bake/base)
mapkiln_layer(bake/world USES bake/map)
mapkiln_library(mapkiln_map fmt::fmt Threads::Threads)
if(fmt_VERSION VERSION_GREATER_EQUAL 11)
  # Newer releases moved `format` out of <fmt/core.h>, and `join` out of <fmt/format.h>. This header has both.
  target_compile_options(mapkiln_map PUBLIC -includefmt/ranges.h)
endif()

mapkiln_layer(bake/art bake/art/styles USES bake/map)
mapkiln_library(mapkiln_art mapkiln_map)

mapkiln_layer(bake/paths USES bake/map)
mapkiln_library(mapkiln_paths mapkiln_map)

mapkiln_layer(bake/proof USES bake/map)
mapkiln_library(mapkiln_proof mapkiln_map)

mapkiln_layer(bake/figures USES bake/paths bake/proof)
mapkiln_library(mapkiln_figures mapkiln_paths mapkiln_proof)

mapkiln_layer(bake/router USES bake/paths bake/proof)
mapkiln_library(mapkiln_router mapkiln_paths mapkiln_proof)

mapkiln_layer(bake/town USES bake/art bake/paths)
mapkiln_layer(bake/checks USES bake/figures bake/world)
mapkiln_layer(bake/baker USES bake/checks)
mapkiln_layer(bake/overlays USES bake/baker)
mapkiln_library(mapkiln_baker mapkiln_figures mapkiln_art)

mapkiln_layer(bake/edits bake/edits/compare bake/edits/design bake/edits/fixes bake/edits/generate USES bake/baker)
mapkiln_layer(bake/review USES bake/edits)
mapkiln_library(mapkiln_edits mapkiln_baker)

mapkiln_optimise(mapkiln_proof 2)
mapkiln_optimise(mapkiln_art 2)
mapkiln_optimise_sanitized(mapkiln_map mapkiln_art mapkiln_paths mapkiln_proof mapkiln_router)
if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang")
  # Fused multiply-adds round differently, and meshes must bake to the same bytes on every machine.
  target_compile_options(mapkiln_art PUBLIC -ffp-contract=off)
endif()
