#pragma once

#include "bake/map/art_settings.h"
#include "formats/io/json_reader.h"

namespace mapkiln {

// The "art" object of a Mapkiln map.

ArtSettings readArtSettings(const JsonValue& object);
std::string writeArtSettings(const ArtSettings& art);

} // namespace mapkiln
