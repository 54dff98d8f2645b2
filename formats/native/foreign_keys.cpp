#include "formats/native/foreign_keys.h"

#include <fmt/core.h>

#include <limits>

namespace mapkiln {

namespace {

constexpr std::string_view kOwnKeyPrefix = "own:";

/// The version of the format that made this key Mapkiln's, if that was after the first.
std::optional<int> versionThatAdded(const KeyOwner& owner, std::string_view key) {
    const bool isScreen = owner.starts_with("screen ");
    if ((owner.empty() && (key == "link" || key == "entities")) ||
        (owner == "geometry" && key == "one_space") || (isScreen && key == "protected_cells")) {
        return 2;
    }
    static const std::set<std::string_view> kMapKeysOf3{
        "district_cells", "districts", "guessed_start", "linked_screens", "reference", "save_and_quit",
        "symmetry",       "targets",   "unread",        "styles",         "paint",     "paint_turns",
    };
    static const std::set<std::string_view> kScreenKeysOf3{"barred_exits", "district_cells", "fences",
                                                           "paint", "paint_turns"};
    return (isScreen && kScreenKeysOf3.contains(key)) || (owner == "geometry" && key == "diagonal") ||
                   (owner.empty() && kMapKeysOf3.contains(key))
               ? std::optional(3)
               : std::nullopt;
}

/// A key that already has the prefix gets another, so that the renaming can be undone.
bool needsPrefix(const KeyOwner& owner, std::string_view key, int version = std::numeric_limits<int>::max()) {
    while (key.starts_with(kOwnKeyPrefix)) {
        key.remove_prefix(kOwnKeyPrefix.size());
    }
    const std::optional<int> added = versionThatAdded(owner, key);
    return added && version >= *added;
}

} // namespace

void ForeignKeyReader::take(const JsonValue& object, const KeyOwner& owner,
                            const std::vector<std::string_view>& ours) {
    for (const JsonValue& member : object.members()) {
        std::string_view key = member.key();
        if (const std::optional<int> added = versionThatAdded(owner, key);
            added ? version_ >= *added : std::find(ours.begin(), ours.end(), key) != ours.end()) {
            continue;
        }
        key.remove_prefix(needsPrefix(owner, key, version_) ? kOwnKeyPrefix.size() : 0);
        kForeignKeyLimit.check(keys_.size() + 1, file_, member.location());
        const auto& [path, value] = keys_.emplace_back(pathOfKey(owner, key), member.dump());
        kForeignBytesLimit.check(bytes_ += path.size() + value.size(), file_, member.location());
        if (!names_.insert(path).second) {
            member.fail(fmt::format("the key {} is given twice for one warning", jsonQuoted(member.key())));
        }
        if (!owner.empty()) {
            nested_.push_back(fmt::format("{} on line {}", jsonQuoted(member.key()), member.location().line));
        }
    }
}

std::optional<std::string> ForeignKeyReader::note() const {
    if (nested_.empty()) {
        return std::nullopt;
    }
    return fmt::format("the key {} is not Mapkiln's; it is kept{}", nested_.front(),
                       nested_.size() > 1 ? fmt::format(", with {} more", nested_.size() - 1) : "");
}

ForeignKeyWriter::ForeignKeyWriter(std::span<const ForeignKey> keys) {
    for (const auto& [path, value] : keys) {
        const auto [owner, key] = ownerAndKeyOf(path);
        byOwner_[owner].emplace_back(needsPrefix(owner, key) ? std::string(kOwnKeyPrefix) + key : key, value);
    }
}

std::vector<JsonMember> ForeignKeyWriter::after(std::vector<JsonMember> members, const KeyOwner& owner) {
    if (const auto entry = byOwner_.extract(owner)) {
        members.insert(members.end(), entry.mapped().begin(), entry.mapped().end());
    }
    return members;
}

std::vector<ForeignKey> movedForeignKeys(const Map& map, const Geometry& geometry, const CellMove& moved) {
    std::map<KeyOwner, std::optional<KeyOwner>> newOwners;
    for (const Screen screen : map.geometry().screens()) {
        const std::optional<Cell> corner = moved(map.geometry().cellsOf(screen).origin);
        newOwners[ownerOf(screen)] =
            corner ? std::optional(ownerOf(geometry.screenOf(*corner))) : std::nullopt;
    }
    for (const AcceptedWarning& warning : map.settings.accepted) {
        const std::optional<AcceptedWarning> kept = movedWarning(warning, moved);
        newOwners[ownerOf(warning)] = kept ? std::optional(ownerOf(*kept)) : std::nullopt;
    }
    std::vector<ForeignKey> keys;
    for (const auto& [path, value] : map.settings.foreignKeys) {
        const auto [owner, key] = ownerAndKeyOf(path);
        if (const std::optional<KeyOwner> newOwner = newOwners.contains(owner) ? newOwners[owner] : owner) {
            keys.emplace_back(pathOfKey(*newOwner, key), value);
        }
    }
    return keys;
}

} // namespace mapkiln
