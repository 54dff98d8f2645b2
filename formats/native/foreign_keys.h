#pragma once

#include "bake/map/cell_move.h"
#include "bake/map/key_owners.h"
#include "formats/io/json_reader.h"
#include "formats/io/json_writer.h"

#include <set>

namespace mapkiln {

// Other tools may add keys to the objects of a native map. A key whose name a later version took for itself
// is saved with "own:" in front.

class ForeignKeyReader {
public:
    ForeignKeyReader(std::filesystem::path file, int version) : file_(std::move(file)), version_(version) {}

    /// Collects the object's members whose names are not in `ours`.
    void take(const JsonValue& object, const KeyOwner& owner, const std::vector<std::string_view>& ours);

    const std::vector<ForeignKey>& keys() const { return keys_; }
    /// A nested foreign key may be a misspelling of one of ours, so it gets a note.
    std::optional<std::string> note() const;

private:
    std::filesystem::path file_;
    int version_;
    std::vector<ForeignKey> keys_;
    std::set<std::string> names_;
    std::size_t bytes_ = 0;
    std::vector<std::string> nested_;
};

class ForeignKeyWriter {
public:
    explicit ForeignKeyWriter(std::span<const ForeignKey> keys);

    bool hasAny(const KeyOwner& owner) const { return byOwner_.contains(owner); }
    /// Returns `members` followed by the owner's foreign keys. Each owner's keys are returned only once.
    std::vector<JsonMember> after(std::vector<JsonMember> members, const KeyOwner& owner);

private:
    std::map<KeyOwner, std::vector<JsonMember>> byOwner_;
};

/// Returns the map's foreign keys after its screens move into a new geometry. The keys of a removed screen or
/// warning are dropped.
std::vector<ForeignKey> movedForeignKeys(const Map& map, const Geometry& geometry, const CellMove& moved);

} // namespace mapkiln
