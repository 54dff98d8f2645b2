mapkiln_layer(mapkiln_map FOLDERS bake/map LIBRARIES fmt::fmt)
mapkiln_layer(mapkiln_paths FOLDERS bake/paths USES mapkiln_map)
mapkiln_layer(mapkiln_bake FOLDERS bake bake/checks bake/fixes bake/generate bake/overlays USES mapkiln_paths)
