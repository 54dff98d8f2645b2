mapkiln_layer(mapkiln_formats FOLDERS formats formats/io formats/maps formats/baked
  USES mapkiln_bake mapkiln_sim)
target_link_libraries(mapkiln_formats PRIVATE nlohmann_json::nlohmann_json)
