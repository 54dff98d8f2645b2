#pragma once

#include "bake/map/cell_move.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <set>

namespace mapkiln {

// Other tools may add keys to the objects of a native map. `Settings::foreignKeys` has one of the top level
// under its own name, and any other as "/OWNER/name".

/// Names an object by what it stands for, so that it keeps its keys when others come and go. It has no
/// slash, and is empty for the top level.
using KeyOwner = std::string;

KeyOwner ownerOf(Screen screen);
KeyOwner ownerOf(const AcceptedWarning& warning);

class ForeignKeyReader {
public:
    explicit ForeignKeyReader(std::filesystem::path file) : file_(std::move(file)) {}

    /// Takes the members of the object that have none of these names.
    void take(const JsonValue& object, const KeyOwner& owner, const std::vector<std::string_view>& ours);

    const std::vector<ForeignKey>& keys() const { return keys_; }
    /// Below the top level a foreign key may well be one of ours misspelt, so it is remarked on.
    std::optional<std::string> note() const;

private:
    std::filesystem::path file_;
    std::vector<ForeignKey> keys_;
    std::set<std::string> names_;
    std::size_t bytes_ = 0;
    std::vector<std::string> nested_;
};

class ForeignKeyWriter {
public:
    explicit ForeignKeyWriter(const Map& map);

    bool hasAny(const KeyOwner& owner) const { return byOwner_.contains(owner); }
    /// The members, and then the owner's keys, which are given only once.
    std::vector<JsonMember> after(std::vector<JsonMember> members, const KeyOwner& owner);

private:
    std::map<KeyOwner, std::vector<JsonMember>> byOwner_;
};

/// The map's foreign keys once its screens have moved in a world of this new shape. Those of a screen or
/// a warning that is gone go with it.
std::vector<ForeignKey> movedForeignKeys(const Map& map, const Geometry& geometry, const CellMove& moved);

} // namespace mapkiln
