#include "bake/world/absent_levels.h"

#include "bake/base/wording.h"
#include "bake/world/renaming.h"
#include "bake/world/source_ids.h"
#include "bake/world/world_edits.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// Says which levels keep each absent thing from being placed.
class AbsenceCauses {
public:
    explicit AbsenceCauses(const Map& map) : packing_(map.settings.packing), geometry_(map.geometry()) {}

    std::set<LevelId> of(const PlacedEntity& entity) const {
        std::set<LevelId> levels;
        forEachPlace(entity, [&](const Place& place) { addIfMissing(place, levels); });
        return levels.empty() ? std::set{entity.cell().level} : levels;
    }

    std::set<LevelId> of(const PlacedWarning& warning) const {
        std::set<LevelId> levels;
        for (const Place& place : warning.cells) {
            addIfMissing(place, levels);
        }
        return levels;
    }

    /// The removal of an object that its level no longer has changes nothing, and is not worth a report.
    std::set<LevelId> of(const EntityId& removed) const {
        const std::optional<LastingId> id = LastingId::parse(removed);
        return id && id->level && packing_.find(*id->level) == nullptr ? std::set{*id->level}
                                                                       : std::set<LevelId>();
    }

private:
    void addIfMissing(const Place& place, std::set<LevelId>& levels) const {
        if (!locate(place, packing_, geometry_)) {
            levels.insert(place.level);
        }
    }

    Packing packing_;
    Geometry geometry_;
};

/// Takes a level's own part out of the map's absent holdings.
Holdings takeAbsent(Map& map, const LevelId& level) {
    const AbsenceCauses causes(map);
    Holdings& absent = map.settings.absent;
    Holdings taken;
    for (const MapLayer layer : kMapLayers) {
        taken.cells[layer].insert(absent.cells[layer].extract(level));
    }
    const auto take = [&](auto& from, auto& into, auto thingIn) {
        const auto isTaken = [&](const auto& entry) { return causes.of(thingIn(entry)).contains(level); };
        std::ranges::copy_if(from, std::inserter(into, into.end()), isTaken);
        std::erase_if(from, isTaken);
    };
    take(absent.entities, taken.entities,
         [](const auto& entry) -> const PlacedEntity& { return entry.second; });
    take(absent.removed, taken.removed, std::identity());
    take(absent.accepted, taken.accepted, std::identity());
    return taken;
}

} // namespace

std::vector<AbsentLevel> absentLevelsOf(const Map& map) {
    constexpr PerLayer<const char*> kCellNouns{{"unwritten wall edit", "height", "protected cell",
                                                "fenced cell", "district cell", "painted cell",
                                                "turned cell"}};
    const Holdings& absent = map.settings.absent;
    const AbsenceCauses causes(map);
    std::map<LevelId, std::map<std::string, std::size_t>> counts;
    const auto count = [&](const auto& thing, std::string_view noun) {
        for (const LevelId& level : causes.of(thing)) {
            ++counts[level][std::string(noun)];
        }
    };
    for (const MapLayer layer : kMapLayers) {
        for (const auto& [level, changes] : absent.cells[layer]) {
            counts[level][kCellNouns[layer]] = changes.size();
        }
    }
    for (const auto& [id, entity] : absent.entities) {
        count(entity, entity.info().name);
    }
    for (const PlacedWarning& warning : absent.accepted) {
        count(warning, "accepted warning");
    }
    for (const EntityId& id : absent.removed) {
        count(id, "deleted object");
    }
    std::vector<AbsentLevel> levels;
    for (const auto& [level, nouns] : counts) {
        std::vector<std::string> parts;
        std::ranges::transform(nouns, std::back_inserter(parts),
                               [](const auto& entry) { return counted(entry.second, entry.first); });
        levels.push_back(
            {level, map.settings.packing.find(level) != nullptr, fmt::to_string(fmt::join(parts, ", "))});
    }
    return levels;
}

Map withAbsentLevelMoved(Map map, const Sources& sources, const LevelId& from, const LevelId& to) {
    // A version 2 file names a level that a lasting id gives by its path.
    const Holdings moved = withLevelsRenamed(takeAbsent(map, from), [&](const LevelId& level) {
        return level.label() == from.label() ? to : level;
    });
    Holdings& absent = map.settings.absent;
    for (const MapLayer layer : kMapLayers) {
        absent.cells[layer] = composedCells(moved.cells[layer], absent.cells[layer]);
    }
    const SourceIds ids(sources);
    const LevelId byName = LevelId::named(to.name());
    for (UnusedIds unused; const auto& [id, entity] : moved.entities) {
        // A version 2 file knows a source's entity only by the id that it was shown with.
        const std::string prefix = from.name() + ':';
        const bool isOld = id.isNamed() && from.kind() == LevelId::Kind::Name && !LastingId::parse(id);
        const EntityId kept =
            isOld ? ids.lasting(ids.shown(id.name().substr(id.name().starts_with(prefix) ? prefix.size() : 0),
                                          &byName))
                  : id;
        absent.entities.emplace(unused.find(absent.entities, kept), entity);
    }
    absent.removed.insert(moved.removed.begin(), moved.removed.end());
    absent.accepted.insert(absent.accepted.end(), moved.accepted.begin(), moved.accepted.end());
    return laidOver(editsOf(map, sources), sources);
}

Map withAbsentLevelDiscarded(Map map, const LevelId& level) {
    takeAbsent(map, level);
    return map;
}

} // namespace mapkiln
