#include "formats/native/foreign_keys.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

constexpr std::string_view kOwnKeyPrefix = "own:";

bool isNewInVersion2(const KeyOwner& owner, std::string_view key) {
    if (owner.empty()) {
        return key == "link" || key == "entities";
    }
    return (owner == "geometry" && key == "one_space") ||
           (owner.starts_with("screen ") && key == "protected_cells");
}

/// A key that already has the prefix gets another, so that the renaming can be undone.
bool needsPrefix(const KeyOwner& owner, std::string_view key) {
    while (key.starts_with(kOwnKeyPrefix)) {
        key.remove_prefix(kOwnKeyPrefix.size());
    }
    return isNewInVersion2(owner, key);
}

} // namespace

void ForeignKeyReader::take(const JsonValue& object, const KeyOwner& owner,
                            const std::vector<std::string_view>& ours) {
    for (const JsonValue& member : object.members()) {
        std::string_view key = member.key();
        if (isNewInVersion2(owner, key) ? version_ >= 2
                                        : std::find(ours.begin(), ours.end(), key) != ours.end()) {
            continue;
        }
        key.remove_prefix(version_ >= 2 && needsPrefix(owner, key) ? kOwnKeyPrefix.size() : 0);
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
