#pragma once

#include "bake/base/coordinates.h"

#include <memory>
#include <string>

namespace mapkiln {

/// The lasting identity of a level, which does not depend on where the level lies or on what other levels
/// there are.
class LevelId {
public:
    enum class Kind : std::uint8_t {
        /// The path of the level's file, from the folder of the map that was opened.
        File,
        /// The id that LDtk gives the level.
        Tool,
        /// Only the level's name. A file may refer to a level so; saving it pins the reference down.
        Name,
    };

    LevelId() : LevelId(Kind::Name, "", "") {}
    LevelId(Kind kind, std::string text, std::string name)
        : data_(std::make_shared<const Data>(Data{kind, std::move(text), std::move(name)})) {}
    static LevelId named(const std::string& name) { return {Kind::Name, name, name}; }

    Kind kind() const { return data_->kind; }
    const std::string& text() const { return data_->text; }
    /// What the level is called, or was when last seen. The name is no part of the identity.
    const std::string& name() const { return data_->name; }
    /// How a user refers to the level, even when it is absent.
    const std::string& label() const { return kind() == Kind::File ? text() : name(); }

    bool operator==(const LevelId& other) const { return (*this <=> other) == std::strong_ordering::equal; }
    std::strong_ordering operator<=>(const LevelId& other) const {
        if (data_ == other.data_) {
            return std::strong_ordering::equal;
        }
        return kind() != other.kind() ? kind() <=> other.kind() : text() <=> other.text();
    }

private:
    struct Data {
        Kind kind;
        std::string text;
        std::string name;
    };

    /// Shared, since every place holds one.
    std::shared_ptr<const Data> data_;
};

/// A cell of a level, numbered as the level's own tool numbers it.
struct Place {
    LevelId level;
    Cell cell;

    bool operator==(const Place&) const = default;
    std::strong_ordering operator<=>(const Place& other) const {
        const std::strong_ordering order = level <=> other.level;
        return order != std::strong_ordering::equal ? order : cell <=> other.cell;
    }
};

/// "3,4 in Cellar".
inline std::string toString(const Place& place) {
    return toString(place.cell) + " in " + place.level.name();
}

} // namespace mapkiln
