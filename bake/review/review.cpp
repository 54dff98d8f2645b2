#include "bake/review/review.h"

#include "bake/edits/compare/design_merge.h"
#include "bake/edits/compare/fields.h"

namespace mapkiln {

namespace {

int reachableCellsIn(const PackedLevel* level, const Baker& baked) {
    int count = 0;
    Regions::Cursor cursor(baked.reach().regions());
    for (const Cell cell :
         level != nullptr ? level->area.within(baked.map().geometry().cells()) : CellRect{}) {
        count +=
            baked.map().terrain[cell] == Tile::Open && cursor.at(cell) == baked.reach().reachable() ? 1 : 0;
    }
    return count;
}

void compareCells(const Baker& before, const Baker& after, LevelChange& change) {
    const LevelPair& pair = *change.level;
    const CellRect earlier = pair.before->area.within(before.map().geometry().cells());
    Regions::Cursor wasIn(before.reach().regions());
    Regions::Cursor isIn(after.reach().regions());
    for (const Cell cell : CellRect{earlier.origin + pair.move, earlier.size}
                               .within(pair.after->area)
                               .within(after.map().geometry().cells())) {
        const Cell old = Cell{} + (cell - (Cell{} + pair.move));
        const Tile tile = after.map().terrain[cell];
        if (tile != before.map().terrain[old]) {
            (tile == Tile::Wall ? change.walled : change.opened).push_back(cell);
        } else if (tile == Tile::Open) {
            const bool isReachable = isIn.at(cell) == after.reach().reachable();
            if (isReachable != (wasIn.at(old) == before.reach().reachable())) {
                (isReachable ? change.joined : change.cutOff).push_back(cell);
            }
        }
        for (const MapLayer layer : kMapLayers) {
            if (layer != MapLayer::Walls &&
                before.map().valueAt(layer, old) != after.map().valueAt(layer, cell)) {
                change.edited[layer].push_back(cell);
            }
        }
    }
}

std::vector<std::string> changedSettings(const Map& before, const Map& after) {
    std::vector<std::string> lines;
    const auto compare = [&](const std::string& name, const auto& was, const auto& is) {
        if (was != is) {
            lines.push_back(fmt::format("{}: {} -> {}", name, fieldText(was), fieldText(is)));
        }
    };
    compare("profile", std::string(before.profile.name), std::string(after.profile.name));
    if (before.geometry().hasScreens() || after.geometry().hasScreens()) {
        compare("shape", toString(MapShape::of(before)), toString(MapShape::of(after)));
    }
    if (before.profile == after.profile) {
        forEachSetting(compare, before.settings, after.settings);
    }
    std::ranges::move(describeDesignChanges(before.settings.design, after.settings.design),
                      std::back_inserter(lines));
    compare("accepted warnings", static_cast<int>(before.settings.accepted.size()),
            static_cast<int>(after.settings.accepted.size()));
    if (before.settings.art != after.settings.art) {
        lines.emplace_back("the art differs");
    }
    if (before.settings.link && after.settings.link) {
        const PerVersion<const Link*> links{&*before.settings.link, &*after.settings.link};
        for (const auto& [version, other, verb] : {std::tuple(Version::Before, Version::After, "loses"),
                                                   std::tuple(Version::After, Version::Before, "gains")}) {
            for (const OptionText& option : links[version]->options) {
                if (std::ranges::count(links[other]->options, option) == 0) {
                    lines.push_back(fmt::format("the link {} the {}: {}", verb, option.first, option.second));
                }
            }
        }
    }
    return lines;
}

/// Gives each level its entities, doors and findings.
void sortIntoLevels(Review& review) {
    const LevelPairs& pairs = review.counterparts->levels();
    LevelChange elsewhere;
    const auto changeAt = [&](Version version, std::optional<Cell> cell) -> LevelChange& {
        const LevelPair* pair = cell ? pairs.at(version, *cell) : nullptr;
        return pair != nullptr ? review.levels[pair - pairs.all().data()] : elsewhere;
    };
    for (const EntityPair& pair : review.counterparts->entities()) {
        for (const Version version : kVersions) {
            if (pair.isChanged && pair[version] != nullptr) {
                auto& list = changeAt(version, pair[version]->second.cell()).entities;
                list.insert(list.end(), list.empty() || list.back() != &pair ? 1 : 0, &pair);
            }
        }
    }
    for (const StrayDoor& stray : review.strayDoors) {
        changeAt(Version::After, stray.door->second.cell()).strayDoors.push_back(&stray);
    }
    for (const Finding& finding : review.findings.gone) {
        changeAt(Version::Before, finding.place()).findings.before.push_back(finding);
    }
    for (const Finding& finding : review.findings.added) {
        changeAt(Version::After, finding.place()).findings.after.push_back(finding);
    }
}

} // namespace

bool LevelChange::isEdited() const {
    return !level->isInBoth() || level->before->id != level->after->id ||
           level->before->name() != level->after->name() ||
           level->before->area.size != level->after->area.size || level->ownShift() != Offset{} ||
           !walled.empty() || !opened.empty() || !repainted.empty() || !entities.empty() ||
           edited != PerLayer<std::vector<Cell>>();
}

bool LevelChange::isAffected() const {
    return isEdited() || !cutOff.empty() || !joined.empty() || !strayDoors.empty() ||
           !findings.before.empty() || !findings.after.empty();
}

Review::Review(const CheckedMap* before, const CheckedMap& after) : versions{before, &after} {
    if (before == nullptr) {
        findings.added = after.findings;
        return;
    }
    counterparts.emplace(before->baked.map(), after.baked.map());
    findings = changesOfFindings(before->findings, after.findings, *counterparts);
    strayDoors = strayDoorsOf(*counterparts);
    settings = changedSettings(before->baked.map(), after.baked.map());
    for (const LevelPair& pair : counterparts->levels().all()) {
        LevelChange& change = levels.emplace_back(LevelChange{&pair});
        change.reachableCells = {reachableCellsIn(pair.before, before->baked),
                                 reachableCellsIn(pair.after, after.baked)};
        if (pair.isInBoth()) {
            compareCells(before->baked, after.baked, change);
        }
    }
    sortIntoLevels(*this);
}

} // namespace mapkiln
