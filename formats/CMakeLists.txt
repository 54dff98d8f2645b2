mapkiln_layer(mapkiln_formats
  FOLDERS formats formats/io formats/maps formats/maps/c_source formats/maps/tiled formats/baked formats/batch
          formats/art formats/pictures formats/sources formats/territory formats/writing
  USES mapkiln_edits mapkiln_router mapkiln_sim)
target_link_libraries(mapkiln_formats PRIVATE
  nlohmann_json::nlohmann_json pugixml::pugixml PNG::PNG ZLIB::ZLIB PkgConfig::zstd ${MAPKILN_B64_LIBRARY}
  PkgConfig::pcre2 PkgConfig::stb)
mapkiln_optimise(mapkiln_formats 2)
