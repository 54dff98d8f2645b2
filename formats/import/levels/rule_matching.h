#pragma once

#include "formats/import/levels/import.h"

namespace mapkiln {

/// A property's value. Empty if the property is missing, or an empty list.
std::string fieldOf(const ObjectFacts& object, const std::string& field);
/// The members of a list, which is held as JSON text; or else the value itself.
std::vector<std::string> membersOfField(const std::string& value);

bool isNamedBy(const EntityRule& rule, const ObjectFacts& object);
/// Whether the rule names the object, and the object meets the rule's condition.
bool fits(const EntityRule& rule, const ObjectFacts& object);

/// What a rule calls the object: its type, or else its name.
std::string selectorOf(const ObjectFacts& object);

} // namespace mapkiln
