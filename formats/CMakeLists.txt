mapkiln_layer(formats/io USES bake/map)
mapkiln_layer(formats/git USES formats/io)
mapkiln_layer(formats/game USES formats/io)
mapkiln_layer(formats/models USES formats/game bake/art bake/checks)

mapkiln_layer(formats/import/levels USES formats/io)
mapkiln_layer(formats/import/walls USES formats/import/levels)
mapkiln_layer(formats/import/rules USES formats/import/levels bake/checks)
mapkiln_layer(formats/import/grids USES formats/import/walls formats/import/rules)
mapkiln_layer(formats/import/tiled USES formats/import/grids)
mapkiln_layer(formats/import/ldtk USES formats/import/walls)
mapkiln_layer(formats/import USES formats/import/tiled formats/import/ldtk)

mapkiln_layer(formats/native USES formats/import bake/art bake/edits sim)
mapkiln_layer(formats/maps USES formats/native)
mapkiln_layer(formats/writing USES formats/maps)
mapkiln_layer(formats/sources USES formats/writing)
mapkiln_layer(formats/inspect USES formats/sources)
mapkiln_layer(formats/baked USES formats/writing formats/models bake/router bake/town)
mapkiln_layer(formats/ship USES formats/baked)
mapkiln_layer(formats/reports formats/reports/batch USES formats/native bake/overlays)
mapkiln_layer(formats/review USES formats/reports formats/sources bake/review)
mapkiln_layer(formats/territory USES formats/native)

mapkiln_library(mapkiln_formats mapkiln_edits mapkiln_router mapkiln_sim)
target_link_libraries(mapkiln_formats PRIVATE
  nlohmann_json::nlohmann_json pugixml::pugixml PNG::PNG JPEG::JPEG ZLIB::ZLIB PkgConfig::zstd
  PkgConfig::pcre2)
mapkiln_optimise(mapkiln_formats 2)

# The router's C is embedded with the marks that `CWriter` expands.
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS baked/router_functions.c)
file(READ baked/router_functions.c router_functions)
string(REGEX REPLACE "^.*clang-format off \\*/\n" "" router_functions "${router_functions}")
string(REPLACE "prefix_" "@_" router_functions "${router_functions}")
string(REPLACE "PREFIX_" "$_" router_functions "${router_functions}")
configure_file(baked/router_code.cpp.in router_code.cpp)
target_sources(mapkiln_formats PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/router_code.cpp)
