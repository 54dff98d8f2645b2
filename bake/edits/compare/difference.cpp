#include "bake/edits/compare/difference.h"

#include "bake/base/wording.h"
#include "bake/edits/compare/fields.h"

#include <set>
#include <utility>

namespace mapkiln {

namespace {

void describeByScreen(MapLayer layer, std::span<const CellChange> changes, const Geometry& geometry,
                      std::vector<std::string>& lines) {
    std::map<Screen, int> counts;
    for (const CellChange& change : changes) {
        ++counts[geometry.screenOf(change.cell)];
    }
    for (const auto& [screen, count] : counts) {
        lines.push_back(fmt::format("screen {}: the {} of {} changed", toString(screen), valueName(layer),
                                    counted(count, "cell")));
    }
}

void describeNumbered(const EntityChange& change, std::vector<std::string>& lines) {
    const auto compare = [&](const std::string& name, const std::string& was, const std::string& is) {
        if (was != is) {
            lines.push_back(fmt::format("{}: {} -> {}", name, was, is));
        }
    };
    const auto cellOf = [](const std::optional<Entity>& entity) {
        return entity ? toString(entity->cell()) : "nothing";
    };
    compare(toString(change.id), cellOf(change.before), cellOf(change.after));
    if (change.before && change.after) {
        for (const EntityField* field : change.before->info().fields) {
            compare(titleOf(*field, change.id), valueText((*change.before)[*field]),
                    valueText((*change.after)[*field]));
        }
    }
}

std::string describeNamed(const EntityChange& change) {
    const std::string was = change.before ? toString(*change.before) : "nothing";
    const std::string is = change.after ? toString(*change.after) : "nothing";
    return was != is ? fmt::format("entity \"{}\": {} -> {}", change.id.name(), was, is)
                     : fmt::format("entity \"{}\": its {} differ", change.id.name(),
                                   change.before->cells != change.after->cells ? "cells" : "own keys");
}

} // namespace

std::vector<Finding> findingsNotIn(std::span<const Finding> findings, std::span<const Finding> list) {
    const auto identity = [](const Finding& finding) {
        return std::pair(finding.code,
                         infoOf(finding.code).isWorldWide ? std::vector<Cell>{} : finding.cells);
    };
    std::set<std::pair<FindingCode, std::vector<Cell>>> known;
    for (const Finding& finding : list) {
        known.insert(identity(finding));
    }
    std::vector<Finding> others;
    std::copy_if(findings.begin(), findings.end(), std::back_inserter(others),
                 [&](const Finding& finding) { return !known.contains(identity(finding)); });
    return others;
}

Difference differenceOf(const Map& old, const Map& now) {
    const std::vector<Finding> before = Baker(old).findings();
    const std::vector<Finding> after = Baker(now).findings();
    Difference difference{{}, {}, findingsNotIn(before, after), findingsNotIn(after, before)};
    const auto compare = [&](const std::string& name, const auto& was, const auto& is) {
        if (was != is) {
            difference.settings.push_back(fmt::format("{}: {} -> {}", name, fieldText(was), fieldText(is)));
        }
    };
    compare("shape", toString(MapShape::of(old)), toString(MapShape::of(now)));
    Patch patch = Patch::between(old, now);
    if (old.geometry().worldSize() == now.geometry().worldSize()) {
        difference.walls.cells[MapLayer::Walls] = std::exchange(patch.cells[MapLayer::Walls], {});
        for (const MapLayer layer : kMapLayers) {
            describeByScreen(layer, patch.cells[layer], now.geometry(), difference.settings);
        }
    }
    if (old.profile == now.profile) {
        for (const EntityChange& change : patch.entities) {
            if (!change.id.isNamed()) {
                describeNumbered(change, difference.settings);
            }
        }
        forEachSetting(compare, old.settings, now.settings);
    }
    for (const EntityChange& change : patch.entities) {
        if (change.id.isNamed()) {
            difference.settings.push_back(describeNamed(change));
        }
    }
    if (old.settings.accepted != now.settings.accepted) {
        difference.settings.emplace_back("the accepted warnings differ");
    }
    if (const auto& was = old.settings.link, &is = now.settings.link;
        was && is && std::tie(was->with, was->options) != std::tie(is->with, is->options)) {
        difference.settings.emplace_back("the link's options differ");
    }
    if (old.settings.art != now.settings.art) {
        difference.settings.emplace_back("the art differs");
    }
    if (old.settings.foreignKeys != now.settings.foreignKeys) {
        difference.settings.emplace_back("keys added by other tools differ");
    }
    return difference;
}

} // namespace mapkiln
