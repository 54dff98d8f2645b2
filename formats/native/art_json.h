#pragma once

#include "bake/map/art_settings.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

namespace mapkiln {

// The "art" object of a Mapkiln map.

/// Leaves the styles empty. A model in a file from before version 3 keeps its own colours.
ArtSettings readArtSettings(const JsonValue& object, int version);
std::string writeArtSettings(const ArtSettings& art);

// The parts that a style's meshes share with a binding.

/// Reads "file", "nodes", "turn", "scale" and "budget".
ArtBinding readModelKeys(const JsonValue& object);
std::vector<JsonMember> membersOfModel(const ArtBinding& binding);
Sides readSides(const JsonValue& list);
std::string writeSides(Sides sides);

} // namespace mapkiln
