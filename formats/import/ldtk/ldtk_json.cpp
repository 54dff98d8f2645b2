#include "formats/import/ldtk/ldtk_json.h"

#include <algorithm>

namespace mapkiln::ldtk {

std::optional<JsonValue> givenIn(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = object.find(key);
    return value && !value->isNull() ? value : std::nullopt;
}

double numberAt(const JsonValue& object, std::string_view key, double fallback) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? std::clamp(value->real(), -1e12, 1e12) : fallback;
}

std::string textAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? value->plainText() : "";
}

SourcePoint pairAt(const JsonValue& object, std::string_view key) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? SourcePoint{std::clamp(value->items(2)[0].real(), -1e12, 1e12),
                               std::clamp(value->items(2)[1].real(), -1e12, 1e12)}
                 : SourcePoint{};
}

std::vector<JsonValue> listAt(const JsonValue& object, std::string_view key, const Limit& limit) {
    const std::optional<JsonValue> value = givenIn(object, key);
    return value ? value->items(limit) : std::vector<JsonValue>{};
}

} // namespace mapkiln::ldtk
