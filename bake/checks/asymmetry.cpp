#include "bake/checks/asymmetry.h"

#include "bake/base/cell_sort.h"
#include "bake/base/wording.h"
#include "bake/checks/check_list.h"
#include "bake/map/copies.h"
#include "bake/map/spares.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// In reading order. Empty if all are zero, or are not to be compared.
std::span<const CellValue> valuesOfLayer(const Map& map, MapLayer layer) {
    const int height = map.geometry().worldSize().height;
    switch (layer) {
    case MapLayer::Heights: return map.heights.rows(0, height);
    case MapLayer::Protection: return map.protection.rows(0, height);
    case MapLayer::Fences: return map.terrain.fences().rows(0, height);
    case MapLayer::Districts: return map.districts.rows(0, height);
    // Paint changes no check, and the two sides of a fair map may well look different.
    case MapLayer::Styles:
    case MapLayer::Turns: return {};
    case MapLayer::Walls: break;
    }
    const std::vector<Tile>& tiles = map.terrain.tiles().values();
    return {reinterpret_cast<const CellValue*>(tiles.data()), tiles.size()};
}

/// Compares areas of one layer with their reflections. It runs on every edit, so it works on the bare values.
class LayerComparison {
public:
    LayerComparison(const Map& map, const Copies& copies, MapLayer layer)
        : copies_(copies), layer_(layer), values_(valuesOfLayer(map, layer)),
          width_(map.geometry().worldSize().width) {}

    void compare(const CellRect& area, const Reflection& reflect) {
        constexpr int kUnknown = -1;
        std::array<int, 256> flippedValues;
        flippedValues.fill(kUnknown);
        const int stride = flipsAcross(reflect.flip) ? -1 : 1;
        for (int y = area.origin.y; y <= area.last().y && !values_.empty(); ++y) {
            const Cell start = reflect(Cell{area.origin.x, y});
            for (int x = area.origin.x, copy = start.y * width_ + start.x; x <= area.last().x;
                 ++x, copy += stride) {
                const CellValue value = values_[y * width_ + x];
                if (flippedValues[value] == kUnknown) {
                    flippedValues[value] = copies_.flippedValue(layer_, value, reflect.flip);
                }
                if (values_[copy] != flippedValues[value]) {
                    differing_.push_back({x, y});
                }
            }
        }
    }

    /// Has at least one cell of each set of copies that differs.
    std::vector<Cell> differing() && {
        sortAndDeduplicate(differing_);
        return std::move(differing_);
    }

private:
    const Copies& copies_;
    MapLayer layer_;
    std::span<const CellValue> values_;
    int width_;
    std::vector<Cell> differing_;
};

class AsymmetryFinder {
public:
    explicit AsymmetryFinder(const Map& map) : map_(map), copies_(map) {}

    std::vector<Asymmetry> find() && {
        if (copies_.empty()) {
            return {};
        }
        for (const MapLayer layer : kMapLayers) {
            findInLayer(layer);
        }
        findInEntities();
        std::vector<Asymmetry> found;
        for (auto& [key, part] : parts_) {
            sortAndDeduplicate(part.cells);
            found.push_back({messageOf(part, key.second), std::move(part.cells), key.second});
        }
        for (const EntityTypeInfo& info : kNumberedTypes) {
            findInPlacements(info, found);
        }
        return found;
    }

private:
    struct Part {
        std::vector<Cell> cells;
        PerLayer<int> cellCounts;
        int entities = 0;
    };

    /// `first` is the first in reading order of a set of copies.
    Part& partAt(Cell first, bool isBetweenLinks) {
        return parts_[{map_.geometry().hasScreens() ? map_.geometry().screenOf(first) : Screen{},
                       isBetweenLinks}];
    }

    std::vector<Cell> suspectsIn(MapLayer layer) const {
        const Design& design = map_.settings.design;
        const Geometry& geometry = map_.geometry();
        LayerComparison comparison(map_, copies_, layer);
        const CellRect& space = copies_.space();
        const CellRect north{{}, {space.size.width, (space.size.height + 1) / 2}};
        for (const Flip flip : infoOf(design.symmetry).flips) {
            comparison.compare(design.symmetry == Symmetry::MirrorX ? space : north, {flip, space});
        }
        for (const ScreenGroup& group : design.linkedScreens) {
            const CellRect inside = geometry.cellsOf(group.front().screen).inset(1);
            if (isCarried(layer) && !inside.empty() && copies_.isLinked(inside.origin)) {
                for (const Reflection& reflect : copies_.reflectionsAt(inside.origin)) {
                    comparison.compare(inside, reflect);
                }
            }
        }
        return std::move(comparison).differing();
    }

    void findInLayer(MapLayer layer) {
        const std::vector<Cell> suspects = suspectsIn(layer);
        Grid<bool> isDone(suspects.empty() ? Size{} : map_.geometry().worldSize());
        for (const Cell cell : suspects) {
            if (isDone[cell]) {
                continue;
            }
            const auto wanted = copies_.valuesFrom(layer, cell, map_.valueAt(layer, cell));
            if (std::ranges::all_of(wanted, [&](const auto& copy) {
                    return map_.valueAt(layer, copy.first) == copy.second;
                })) {
                continue;
            }
            Part& part = partAt(wanted.front().first, isCarried(layer) && copies_.isLinked(cell));
            ++part.cellCounts[layer];
            for (const auto& [copy, value] : wanted) {
                isDone[copy] = true;
                part.cells.push_back(copy);
            }
        }
    }

    void findInEntities() {
        std::multimap<Cell, const Entity*> byCell;
        for (const auto& [id, entity] : named(map_.entities)) {
            if (isRepeated(entity)) {
                byCell.emplace(entity.cell(), &entity);
            }
        }
        for (const auto& [cell, entity] : byCell) {
            const std::vector<Reflection> reflections = copies_.reflectionsOf(*entity);
            std::vector<Cell> cells;
            bool isWhole = true;
            for (const Reflection& reflect : reflections) {
                const Entity copy = reflect(*entity);
                const auto [first, last] = byCell.equal_range(copy.cell());
                isWhole = isWhole && std::any_of(first, last, [&](const auto& other) {
                              return areAlike(*other.second, copy);
                          });
                cells.insert(cells.end(), copy.cells.begin(), copy.cells.end());
            }
            if (!isWhole) {
                Part& part =
                    partAt(std::ranges::min(cells), reflections.size() > copies_.bySymmetry(cell).size());
                ++part.entities;
                part.cells.insert(part.cells.end(), cells.begin(), cells.end());
            }
        }
    }

    void findInPlacements(const EntityTypeInfo& info, std::vector<Asymmetry>& found) const {
        const std::vector<EntityId> ids = unmatched(map_, info.type);
        const Symmetry symmetry = map_.settings.design.symmetry;
        if (ids.size() < sidesOf(symmetry).size()) {
            return;
        }
        std::vector<Cell> cells(ids.size());
        std::ranges::transform(ids, cells.begin(),
                               [&](const EntityId& id) { return map_.entities.at(id).cell(); });
        sortAndDeduplicate(cells);
        const std::string spares = info.type == EntityType::Nest ? describeSpareNests(map_) : "";
        found.push_back({fmt::format("{} lack a copy under the {} symmetry, such as the one at {}{}{}.",
                                     counted(ids.size(), info.name), toString(symmetry),
                                     map_.nameOf(cells.front()), spares.empty() ? "" : ". At best ", spares),
                         std::move(cells), false, info.type});
    }

    std::string messageOf(const Part& part, bool isBetweenLinks) const {
        std::vector<std::string> what;
        for (const MapLayer layer : kMapLayers) {
            if (part.cellCounts[layer] > 0) {
                what.push_back(
                    fmt::format("the {} of {}", valueName(layer), counted(part.cellCounts[layer], "cell")));
            }
        }
        if (part.entities > 0) {
            what.push_back(fmt::format("{} {}", part.entities, part.entities == 1 ? "entity" : "entities"));
        }
        const Cell first = part.cells.front();
        return fmt::format(
            "{} differs from its {} in {}, from {} on.",
            map_.geometry().hasScreens() ? capitalised(map_.nameOf(map_.geometry().screenOf(first)))
                                         : "The map",
            isBetweenLinks ? "linked copies" : "mirror image", fmt::join(what, " and "), map_.nameOf(first));
    }

    const Map& map_;
    Copies copies_;
    std::map<std::pair<Screen, bool>, Part> parts_;
};

} // namespace

std::vector<Asymmetry> asymmetriesOf(const Map& map) {
    return AsymmetryFinder(map).find();
}

void checkAsymmetry(const CheckContext& context, Report& report) {
    for (Asymmetry& asymmetry : asymmetriesOf(context.map)) {
        report.add(Severity::Warning, std::move(asymmetry.message), std::move(asymmetry.cells));
    }
}

} // namespace mapkiln
