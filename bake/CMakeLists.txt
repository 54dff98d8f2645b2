mapkiln_layer(mapkiln_map FOLDERS bake/map LIBRARIES fmt::fmt)
mapkiln_layer(mapkiln_paths FOLDERS bake/paths USES mapkiln_map)
mapkiln_layer(mapkiln_baker
  FOLDERS bake bake/checks bake/compare bake/fixes bake/generate bake/overlays
  USES mapkiln_paths)
