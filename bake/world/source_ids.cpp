#include "bake/world/source_ids.h"

namespace mapkiln {

namespace {

constexpr std::string_view kLevelSeparator = "::";

} // namespace

std::optional<LastingId> LastingId::parse(const EntityId& id) {
    const std::size_t separator = id.name().find(kLevelSeparator);
    if (separator == std::string::npos) {
        return std::nullopt;
    }
    const std::string level = id.name().substr(0, separator);
    // LDtk's ids have neither a dot nor a slash.
    const LevelId::Kind kind =
        level.find_first_of("./") == std::string::npos ? LevelId::Kind::Tool : LevelId::Kind::File;
    return LastingId{level.empty() ? std::nullopt : std::optional(LevelId(kind, level, level)),
                     id.name().substr(separator + kLevelSeparator.size())};
}

EntityId LastingId::id() const {
    return std::string(level ? level->text() : "").append(kLevelSeparator).append(own);
}

SourceIds::SourceIds(const Sources& sources) : packing_(sources.packing) {
    const Given& given = *sources.given;
    for (const auto& [id, entity] : named(given.map.entities)) {
        LastingId lasting{std::nullopt, id.name()};
        if (const auto index = given.levelOfEntity.find(id); index != given.levelOfEntity.end()) {
            const PackedLevel& level = packing_.levels()[index->second];
            lasting = {level.id,
                       id.name().substr(packing_.levels().size() > 1 ? level.name().size() + 1 : 0)};
            byOwnId_.emplace(lasting.own, id);
        }
        lastingOf_.emplace(id, lasting.id());
        shownOf_.emplace(lasting.id(), id);
    }
}

EntityId SourceIds::lasting(const EntityId& shown) const {
    const auto found = lastingOf_.find(shown);
    return found == lastingOf_.end() ? shown : found->second;
}

EntityId SourceIds::shown(const EntityId& kept, const LevelId* level) const {
    const auto shownFor = [&](const EntityId& lasting) {
        const auto found = shownOf_.find(lasting);
        return found == shownOf_.end() ? kept : found->second;
    };
    // Version 2 gave no paths, so an entity that stands in a level with a path is not from such a file.
    if (!kept.isNamed() || lastingOf_.contains(kept) || LastingId::parse(kept) ||
        (level != nullptr && level->kind() == LevelId::Kind::File)) {
        return shownFor(kept);
    }
    const std::size_t colon = kept.name().find(':');
    if (const PackedLevel* prefixed = colon == std::string::npos
                                          ? nullptr
                                          : packing_.find(LevelId::named(kept.name().substr(0, colon)))) {
        return shownFor(LastingId{prefixed->id, kept.name().substr(colon + 1)}.id());
    }
    if (level != nullptr) {
        const PackedLevel* own = packing_.find(*level);
        return own != nullptr ? shownFor(LastingId{own->id, kept.name()}.id()) : kept;
    }
    const std::size_t candidates = byOwnId_.count(kept);
    if (candidates > 1) {
        return LastingId{LevelId::named("?"), kept.name()}.id();
    }
    return candidates == 1 ? byOwnId_.find(kept)->second : kept;
}

} // namespace mapkiln
