#include "formats/import/levels/rule_matching.h"

#include "formats/io/json_reader.h"
#include "formats/io/limits.h"

#include <algorithm>

namespace mapkiln {

namespace {

/// An enum has both its name and its number, and a list has each of its members.
bool hasValue(const ObjectFacts& object, const std::string& field, const std::string& wanted) {
    const std::string value = fieldOf(object, field);
    const auto found = object.properties.find(field);
    return value == wanted || std::ranges::count(membersOfField(value), wanted) > 0 ||
           (found != object.properties.end() && !wanted.empty() && found->second.stored == wanted);
}

} // namespace

std::string fieldOf(const ObjectFacts& object, const std::string& field) {
    const auto found = object.properties.find(field);
    return found == object.properties.end() || found->second.value == "[]" ? "" : found->second.value;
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

bool isNamedBy(const EntityRule& rule, const ObjectFacts& object) {
    return !rule.tiles && rule.object == selectorOf(object);
}

bool fits(const EntityRule& rule, const ObjectFacts& object) {
    return isNamedBy(rule, object) &&
           (!rule.condition || hasValue(object, rule.condition->first, rule.condition->second));
}

} // namespace mapkiln
