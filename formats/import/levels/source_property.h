#pragma once

#include "formats/import/levels/outline.h"
#include "formats/io/file_error.h"

#include <filesystem>
#include <map>
#include <string>
#include <variant>
#include <vector>

namespace mapkiln {

struct ObjectReference {
    std::string id;
    /// The id of the object's level, where the format gives it.
    std::string level = {};
};

/// What a typed value refers to: an object, a file, or a point in the owner's level.
using PropertyTarget = std::variant<ObjectReference, std::filesystem::path, SourcePoint>;

/// A Tiled property, or an LDtk field.
struct SourceProperty {
    /// A list is a JSON array of its members' texts.
    std::string value;
    SourceLocation location = {};
    /// The value as the file has it, where that differs: an enum's number, for example.
    std::string stored = {};
    /// Empty unless the value's type refers to something. A list has a target for each member.
    std::vector<PropertyTarget> targets = {};
};

/// By name. A member of a class-valued property is named PROPERTY.MEMBER.
using SourceProperties = std::map<std::string, SourceProperty>;

/// The `value` of a list with these members.
std::string listValue(const std::vector<std::string>& members);

/// Roughly the memory that the properties take.
std::size_t bytesOf(const SourceProperties& properties);

} // namespace mapkiln
