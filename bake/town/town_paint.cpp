#include "bake/town/town_paint.h"

#include "bake/art/styles/built_in_meshes.h"
#include "bake/base/wording.h"
#include "bake/map/copies.h"
#include "bake/map/styles.h"

#include <cstring>

namespace mapkiln {

namespace {

/// The game's hash repeats every eight cells in its low bits, so it is mixed (MurmurHash3's finaliser).
std::uint32_t paintHashOf(Cell cell) {
    std::uint32_t hash = gameHashOf(cell + Offset{1, 1});
    hash = (hash ^ hash >> 16U) * 0x85EBCA6BU;
    hash = (hash ^ hash >> 13U) * 0xC2B2AE35U;
    return hash ^ hash >> 16U;
}

std::int8_t turnsToFace(Compass front) {
    return static_cast<std::int8_t>(floorMod(number(front) - number(Compass::East), 4));
}

/// Calls `visit` with each cell in which two grids of one size differ.
template <typename T>
void forEachDifference(const Grid<T>& a, const Grid<T>& b, auto visit) {
    for (int y = 0; y < a.size().height; ++y) {
        const bool isSame = std::memcmp(a.row(y).data(), b.row(y).data(), a.row(y).size_bytes()) == 0;
        for (const Cell cell : CellRect{{0, y}, {isSame ? 0 : a.size().width, 1}}) {
            if (a[cell] != b[cell]) {
                visit(cell);
            }
        }
    }
}

} // namespace

class TownPaint::Painter {
public:
    Painter(const TownPaint& paint, const Map& map) : paint_(paint), copies_(map) {
        for (const auto& [id, style] : paint.styles_) {
            styles_[id] = &style;
        }
    }

    Finish finishAt(Cell cell) { return {{coatAt(cell, false), coatAt(cell, true)}, treeAt(cell)}; }

private:
    /// A mesh of a style's list, with what has been looked up about it.
    struct Choice {
        const StyleMesh* mesh;
        Joining joining;
        bool hasForms;
        /// The index into `meshes_` of each form that has been met, by the form's bits.
        std::map<int, std::int16_t> indices = {};
    };

    /// The same for a cell and its mirror images, so that they are painted alike.
    struct Lot {
        std::uint32_t hash;
        /// From the first of those cells to this one.
        Flip flip;
    };

    const Input* inputAt(Cell raw) const {
        const std::optional<Cell> cell = paint_.geometry_.locate(raw);
        return cell ? &paint_.inputs_[*cell] : nullptr;
    }

    std::vector<Choice>& choicesOf(StyleId id, bool isWall) {
        const auto [entry, isNew] = choices_.try_emplace({id, isWall});
        for (const StyleMesh& mesh :
             isNew ? std::span(styles_[id]->surface(isWall).meshes) : std::span<const StyleMesh>()) {
            const BuiltInPaintMesh* builtIn = findNamed(builtInPaintMeshes(), mesh.name);
            entry->second.push_back({&mesh, builtIn != nullptr ? builtIn->joining : Joining::None,
                                     builtIn != nullptr && builtIn->hasForms()});
        }
        return entry->second;
    }

    Lot lotOf(Cell cell) const {
        Reflection first;
        for (const Reflection& reflect : copies_.bySymmetry(cell)) {
            first = reflect(cell) < first(cell) ? reflect : first;
        }
        return {paintHashOf(first(cell)), first.flip};
    }

    bool isJoined(StyleId own, bool isWall, Joining joining, const Input* other) const {
        const bool isWater = joining == Joining::Water || joining == Joining::Afloat;
        if (other == nullptr || joining == Joining::Floor) {
            return other != nullptr ? !other->isWall : isWater;
        }
        const Style* style = styles_[other->style];
        const bool isKin = other->style == own ||
                           (style != nullptr && !style->joins.empty() && style->joins == styles_[own]->joins);
        return isKin && !other->isNest && (joining == Joining::Water || other->isWall == isWall);
    }

    Joins joinsAt(Cell cell, bool isWall, Joining joining) const {
        const StyleId own = paint_.inputs_[cell].style;
        Joins joins;
        for (const Compass side : kCompassOrder) {
            const Cell beside = cell + stepToward(side);
            if (isJoined(own, isWall, joining, inputAt(beside))) {
                joins.sides.add(side);
            }
            if (joining != Joining::Floor &&
                isJoined(own, isWall, joining, inputAt(beside + stepToward(clockwise(side))))) {
                joins.corners.add(side);
            }
        }
        return joins.tidied();
    }

    /// Pieces that fit come first, then meshes that can go there, and last any at all.
    int rankAt(Cell cell, bool isWall, const Choice& choice) const {
        if (choice.mesh->sides) {
            return choice.mesh->sides->turnsTo(joinsAt(cell, isWall, Joining::Walls).sides) ? 2 : 0;
        }
        return choice.joining != Joining::Afloat || joinsAt(cell, isWall, choice.joining) == Joins::all() ? 1
                                                                                                          : 0;
    }

    /// Weighted reservoir sampling among the meshes of the best rank.
    Choice* choose(Cell cell, bool isWall, std::uint32_t hash) {
        Choice* chosen = nullptr;
        int bestRank = 0;
        std::uint32_t total = 0;
        for (Choice& choice : choicesOf(paint_.inputs_[cell].style, isWall)) {
            const int rank = rankAt(cell, isWall, choice);
            hash = hash * 1664525U + 1013904223U;
            if (rank >= bestRank) {
                total = (rank > bestRank ? 0 : total) + choice.mesh->weight;
                bestRank = rank;
                chosen = std::cmp_less((hash >> 12U) % total, choice.mesh->weight) ? &choice : chosen;
            }
        }
        return chosen;
    }

    Compass frontAt(Cell cell, Turning turning, Lot lot) const {
        if (const std::optional<Compass> given = frontOf(paint_.inputs_[cell].turn);
            given || turning == Turning::Fixed) {
            return given.value_or(Compass::East);
        }
        const auto side = [&](std::uint32_t step) {
            return flipped(kCompassOrder[(lot.hash + step) % 4], lot.flip);
        };
        for (std::uint32_t step = 0; step < 4 && turning == Turning::ToOpen; ++step) {
            if (const Input* beside = inputAt(cell + stepToward(side(step)));
                beside != nullptr && !beside->isWall) {
                return side(step);
            }
        }
        return side(0);
    }

    Coat coatAt(Cell cell, bool isWall) {
        const Input& input = paint_.inputs_[cell];
        const Style* style = styles_[input.style];
        Coat coat{.tint = style != nullptr ? style->surface(isWall).tint : kNoTint};
        const Lot lot = style != nullptr ? lotOf(cell) : Lot{};
        Choice* choice = style != nullptr ? choose(cell, isWall, lot.hash) : nullptr;
        if (choice == nullptr) {
            // The game's roads are turned to meet each other.
            coat.turns = isWall && input.turn != 0 ? turnsToFace(*frontOf(input.turn)) : Coat::kGamesTurns;
            return coat;
        }
        const Joins joins =
            choice->hasForms || choice->mesh->sides ? joinsAt(cell, isWall, choice->joining) : Joins{};
        const Joins form = choice->hasForms ? joins.unturned() : Joins{};
        const auto [index, isNew] = choice->indices.try_emplace(form.bits());
        if (isNew) {
            index->second = static_cast<std::int16_t>(
                std::ranges::find(paint_.meshes_, PaintMeshKey::of(*choice->mesh, isWall, form)) -
                paint_.meshes_.begin());
        }
        coat.mesh = index->second;
        if (joins.turned() == joins || (!choice->hasForms && joins.sides.turned() == joins.sides)) {
            coat.turns = turnsToFace(frontAt(cell, style->surface(isWall).turning, lot));
        } else {
            coat.turns = static_cast<std::int8_t>(
                choice->hasForms ? joins.turns() : choice->mesh->sides->turnsTo(joins.sides).value_or(0));
        }
        return coat;
    }

    /// The thinnest of the four cells round the corner decides.
    TreeRule treeAt(Cell cell) const {
        int percent = 100;
        bool isPlantable = true;
        for (const Cell raw : CellRect{cell + Offset{-1, -1}, {2, 2}}) {
            const Input* input = inputAt(raw);
            const Style* style = input != nullptr ? styles_[input->style] : nullptr;
            percent = std::min(percent, style != nullptr ? style->trees : kGameTreePercent);
            isPlantable = isPlantable && style != nullptr && !style->floor.meshes.empty() && !input->isWall &&
                          !input->isNest;
        }
        const int draw = static_cast<int>(gameHashOf(cell) % 100);
        if (draw < percent) {
            return isPlantable ? TreeRule::Always : TreeRule::AsTheGame;
        }
        return draw < kGameTreePercent ? TreeRule::Never : TreeRule::AsTheGame;
    }

    const TownPaint& paint_;
    Copies copies_;
    std::array<const Style*, kMaxStyles + 1> styles_{};
    std::map<std::pair<StyleId, bool>, std::vector<Choice>> choices_;
};

TownPaint::TownPaint(const Map& map, const TownPaint* earlier) {
    if (!isPainted(map)) {
        return;
    }
    geometry_ = map.geometry();
    symmetry_ = map.settings.design.symmetry;
    styles_ = map.settings.art.styles;
    inputs_ = Grid<Input>(geometry_.worldSize());
    for (const Cell cell : geometry_.cells()) {
        inputs_[cell] = {styleIdAt(map, cell), map.turns[cell], map.terrain[cell] == Tile::Wall};
    }
    for (const Cell nest : map.nests()) {
        inputs_[nest].isNest = true;
    }
    const bool isSimilar =
        earlier != nullptr && std::tie(geometry_, symmetry_, styles_) ==
                                  std::tie(earlier->geometry_, earlier->symmetry_, earlier->styles_);
    meshes_ = isSimilar ? earlier->meshes_ : paintMeshesOf(styles_);
    cells_ = isSimilar ? earlier->cells_ : Grid<Finish>(geometry_.worldSize());
    Painter painter(*this, map);
    const auto paint = [&](const CellRect& area) {
        for (const Cell raw : area) {
            if (const std::optional<Cell> cell = geometry_.locate(raw)) {
                cells_[*cell] = painter.finishAt(*cell);
            }
        }
    };
    if (isSimilar) {
        forEachDifference(inputs_, earlier->inputs_, [&](Cell cell) { paint(CellRect::around(cell, 1)); });
    } else {
        paint(geometry_.cells());
    }
}

std::vector<PaintMeshKey> TownPaint::usedMeshes() const {
    std::vector<bool> isUsed(meshes_.size());
    for (const Finish& finish : cells_.values()) {
        for (const Coat& coat : finish.coats) {
            if (coat.mesh != Coat::kGamesMesh) {
                isUsed[coat.mesh] = true;
            }
        }
    }
    std::vector<PaintMeshKey> used;
    for (std::size_t index = 0; index < meshes_.size(); ++index) {
        if (isUsed[index]) {
            used.push_back(meshes_[index]);
        }
    }
    return used;
}

std::vector<Cell> TownPaint::changesFrom(const TownPaint& other) const {
    std::vector<Cell> changed;
    if (cells_.size() == other.cells_.size() && meshes_ == other.meshes_) {
        forEachDifference(cells_, other.cells_, [&](Cell cell) { changed.push_back(cell); });
        return changed;
    }
    const auto isPaintedIn = [](const TownPaint& paint, Cell cell) {
        return !paint.empty() && paint.cells_[cell] != Finish{};
    };
    for (const Cell cell : (empty() ? other : *this).cells_.cells()) {
        if (isPaintedIn(*this, cell) || isPaintedIn(other, cell)) {
            changed.push_back(cell);
        }
    }
    return changed;
}

} // namespace mapkiln
