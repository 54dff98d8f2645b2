#pragma once

#include "formats/import/levels/source_property.h"
#include "formats/io/json_reader.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

// LDtk writes null for what does not apply, and older versions leave it out. These treat the two alike.
namespace mapkiln::ldtk {

std::optional<JsonValue> givenIn(const JsonValue& object, std::string_view key);
double numberAt(const JsonValue& object, std::string_view key, double fallback = 0);
std::string textAt(const JsonValue& object, std::string_view key);
SourcePoint pairAt(const JsonValue& object, std::string_view key);
std::vector<JsonValue> listAt(const JsonValue& object, std::string_view key, const Limit& limit);

} // namespace mapkiln::ldtk
