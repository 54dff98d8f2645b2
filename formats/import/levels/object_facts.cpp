#include "formats/import/levels/object_facts.h"

#include "formats/io/json_reader.h"

#include <algorithm>

namespace mapkiln {

std::optional<std::string> findField(const ObjectFacts& object, const std::string& field) {
    if (const auto found = object.properties.find(field); found != object.properties.end()) {
        return found->second.value == "[]" ? "" : found->second.value;
    }
    const auto* builtIn = std::ranges::find(kBuiltInFields, field);
    if (builtIn == kBuiltInFields.end()) {
        return std::nullopt;
    }
    const std::string index = std::to_string(object.index);
    const std::array<std::string_view, kBuiltInFields.size()> values{
        object.name, object.type,    object.id, object.layer,
        object.map,  object.tileSet, index,     object.isInHiddenLayer ? "true" : "false"};
    return std::string(values[builtIn - kBuiltInFields.begin()]);
}

std::string fieldOf(const ObjectFacts& object, const std::string& field) {
    return findField(object, field).value_or("");
}

std::vector<std::string> membersOfField(const std::string& value) {
    if (!value.starts_with('[')) {
        return {value};
    }
    std::vector<std::string> members;
    try {
        for (const JsonValue& member : JsonValue::parse({"", value}).items(kEntityLimit)) {
            members.push_back(member.plainText());
        }
    } catch (const FileError&) {
        return {value};
    }
    return members;
}

std::string selectorOf(const ObjectFacts& object) {
    if (!object.type.empty()) {
        return object.type;
    }
    return object.name.empty() ? std::string(kUnnamedObjects) : object.name;
}

} // namespace mapkiln
