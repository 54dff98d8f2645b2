#pragma once

#include "bake/base/picture.h"
#include "bake/map/map.h"

namespace mapkiln {

/// A Tank Combat 4x4 map whose screen 2,2 has just two doors, at 40,33 and 59,33.
Map twoDoors();
Map walled(Map map, Cell cell);

/// The text of a TMX with a layer that we never write, as Tiled would add one.
std::string withExtraLayer(std::string tmx);

Picture pictureIn(const std::string& path);

} // namespace mapkiln
