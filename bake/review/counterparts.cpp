#include "bake/review/counterparts.h"

#include "bake/review/pairing.h"

namespace mapkiln {

namespace {

/// The signs by which an entity is recognised, in the later version's terms.
struct EntitySigns {
    EntityType type = {};
    const LevelPair* level = nullptr;
    std::string id;
    std::vector<Cell> cells;
    /// Its fields, such as where a warp ends.
    std::string fields;

    bool operator<(const EntitySigns& other) const {
        return std::tie(type, level, id, cells, fields) <
               std::tie(other.type, other.level, other.id, other.cells, other.fields);
    }
};

EntitySigns signsOf(Version version, const EntityEntry& entry, const Counterparts& counterparts) {
    const Entity& entity = entry.second;
    const LevelPairs& levels = counterparts.levels();
    EntitySigns signs{entity.type, levels.at(version, entity.cell()),
                      ownIdOf(entry, counterparts.map(version)),
                      entity.isAnywhere() ? std::vector<Cell>() : levels.inLater(version, entity.cells), ""};
    for (const EntityField* field : entity.info().fields) {
        if (field == &kBrokenField) {
            signs.fields += counterparts.brokenEndOf(version, entity);
        } else if (field->kind != FieldKind::Position) {
            signs.fields += valueText(entity[*field]);
        } else if (const std::optional<Cell> end = entity.to()) {
            signs.fields += toString(levels.inLater(version, {&*end, 1}).front());
        }
        signs.fields += '\n';
    }
    return signs;
}

/// Which signs one pass compares, besides the type.
struct EntityPass {
    bool level;
    bool id;
    bool cells;
    bool fields;
};

// An id counts for less than a place, because an object that has no id of its own gets one from its cell.
constexpr std::array kEntityPasses{
    EntityPass{true, true, true, true},    EntityPass{true, false, true, true},
    EntityPass{true, true, false, true},   EntityPass{true, true, true, false},
    EntityPass{true, false, true, false},  EntityPass{true, true, false, false},
    EntityPass{false, true, false, false}, EntityPass{true, false, false, true}};

std::optional<EntitySigns> keyInPass(const EntityPass& pass, const EntityEntry& entry,
                                     const EntitySigns& signs) {
    const bool isNumbered = !entry.first.isNamed();
    const bool isIdOfWorld = isNumbered || signs.id == entry.first.name();
    // Fields alone identify only a warp, by its end.
    if ((isNumbered && !pass.id) || (!pass.level && !isIdOfWorld) ||
        (!pass.id && !pass.cells && !entry.second.to() && !entry.second.isBroken())) {
        return std::nullopt;
    }
    return EntitySigns{signs.type, pass.level ? signs.level : nullptr, pass.id ? signs.id : "",
                       pass.cells ? signs.cells : std::vector<Cell>(), pass.fields ? signs.fields : ""};
}

std::vector<EntityPair> pairEntities(const Counterparts& counterparts) {
    PerVersion<Pairing<EntityEntry>::Things> entries;
    PerVersion<std::map<const EntityEntry*, EntitySigns>> signs;
    for (const Version version : kVersions) {
        for (const EntityEntry& entry : counterparts.map(version).entities) {
            entries[version].push_back(&entry);
            signs[version][&entry] = signsOf(version, entry, counterparts);
        }
    }
    Pairing<EntityEntry> pairing(std::move(entries));
    for (const EntityPass& pass : kEntityPasses) {
        pairing.pairBy([&](Version version, const EntityEntry& entry) {
            return keyInPass(pass, entry, signs[version].at(&entry));
        });
    }
    std::vector<EntityPair> pairs;
    for (const PerVersion<const EntityEntry*>& pair : pairing.pairs()) {
        const EntitySigns& was = signs.before.at(pair.before);
        const EntitySigns& is = signs.after.at(pair.after);
        pairs.push_back({pair, was.level != is.level || was.cells != is.cells || was.fields != is.fields});
    }
    for (const Version version : kVersions) {
        for (const EntityEntry* entry : pairing.unpaired(version)) {
            pairs.emplace_back()[version] = entry;
        }
    }
    std::ranges::stable_sort(pairs, {}, [](const EntityPair& pair) { return pair.latest().first; });
    return pairs;
}

bool isPartOfName(char character) {
    return std::isalnum(static_cast<unsigned char>(character)) != 0 || character == '_' || character == '-';
}

} // namespace

std::string ownIdOf(const EntityEntry& entry, const Map& map) {
    const PackedLevel* level = map.settings.packing.levelAt(entry.second.cell());
    const std::string id = toString(entry.first);
    return level != nullptr && id.starts_with(level->name() + ':') ? id.substr(level->name().size() + 1) : id;
}

Counterparts::Counterparts(const Map& before, const Map& after)
    : maps_{&before, &after}, levels_(before, after) {
    for (const LevelPair& pair : levels_.all()) {
        if (pair.isInBoth() && pair.before->name() != pair.after->name() && !pair.before->name().empty()) {
            renamings_.emplace_back(pair.before->name(), pair.after->name());
        }
    }
    entities_ = pairEntities(*this);
    for (std::size_t index = 0; index < entities_.size(); ++index) {
        for (const Version version : kVersions) {
            if (const EntityEntry* entry = entities_[index][version]) {
                pairOfId_[version][entry->first] = index;
            }
        }
    }
}

std::string Counterparts::inLaterNames(Version from, std::string text) const {
    for (std::size_t at = 0; from == Version::Before && !renamings_.empty() && at < text.size(); ++at) {
        const auto standsHere = [&](const auto& renaming) {
            const std::string& name = renaming.first;
            return text.compare(at, name.size(), name) == 0 && !isPartOfName(text[at + name.size()]);
        };
        const auto found = at > 0 && isPartOfName(text[at - 1])
                               ? renamings_.end()
                               : std::ranges::find_if(renamings_, standsHere);
        if (found != renamings_.end()) {
            text.replace(at, found->first.size(), found->second);
            at += found->second.size();
        }
    }
    return text;
}

std::string Counterparts::brokenEndOf(Version version, const Entity& warp) const {
    // The reason follows the first comma, and may give a map's size or suggest another name.
    const std::string why = warp.isBroken() ? valueText(warp[kBrokenField]) : "";
    return inLaterNames(version, why.substr(0, why.find(", ")));
}

} // namespace mapkiln
