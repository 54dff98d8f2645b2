#include "formats/review/review_pictures.h"

#include "bake/overlays/entity_colours.h"
#include "bake/overlays/palette.h"
#include "formats/io/png.h"
#include "formats/reports/raster.h"

#include <fmt/format.h>

#include <bit>

namespace mapkiln {

namespace {

/// In the order of drawing: areas first, so that the edits which made them stay on top.
enum class ChangeMark { CutOff, Joined, Edited, Walled, Opened, Entity, Finding };

struct ChangeMarkStyle {
    Colour colour;
    /// The opacity of the tint within the frame.
    int tint;
    std::string_view look;
    std::string_view meaning;
};

/// In the order of `ChangeMark`.
constexpr std::array kChangeMarkStyles{
    ChangeMarkStyle{kReddishPurple, 130, "pink", "no longer reachable"},
    ChangeMarkStyle{kBluishGreen, 130, "green", "now reachable"},
    ChangeMarkStyle{Colour::hex(0xFFFFFF), 0, "white", "repainted or otherwise edited"},
    ChangeMarkStyle{kOrange, 70, "orange", "walled"},
    ChangeMarkStyle{kSkyBlue, 70, "blue", "opened"},
    ChangeMarkStyle{kYellow, 0, "yellow", "a changed warp or other entity"},
    ChangeMarkStyle{Colour::hex(0xFF2020), 0, "red", "a finding that is new or gone"}};

/// One version's marks in one level, in that version's cells.
using ChangeMarks = std::map<ChangeMark, std::vector<Cell>>;

ChangeMarks marksOf(const LevelChange& change, Version version) {
    ChangeMarks marks;
    const auto add = [&](ChangeMark mark, std::span<const Cell> cells) {
        std::ranges::copy(cells, std::back_inserter(marks[mark]));
    };
    if (version == Version::After) {
        add(ChangeMark::Edited, change.repainted);
        for (const std::vector<Cell>& cells : change.edited.values) {
            add(ChangeMark::Edited, cells);
        }
        add(ChangeMark::Walled, change.walled);
        add(ChangeMark::Opened, change.opened);
        add(ChangeMark::CutOff, change.cutOff);
        add(ChangeMark::Joined, change.joined);
        for (const StrayDoor* stray : change.strayDoors) {
            add(ChangeMark::Entity, stray->door->second.cells);
        }
    }
    for (const EntityPair* pair : change.entities) {
        if (const EntityEntry* entry = (*pair)[version]; entry != nullptr && !entry->second.isAnywhere()) {
            add(ChangeMark::Entity, entry->second.cells);
        }
    }
    for (const Finding& finding : change.findings[version]) {
        if (finding.code != FindingCode::MapUnreached && !finding.accepted) {
            add(ChangeMark::Finding, std::array{*finding.place()});
        }
    }
    for (auto& [mark, cells] : marks) {
        std::erase_if(cells, [&](Cell cell) { return !(*change.level)[version]->area.contains(cell); });
        std::ranges::sort(cells);
    }
    std::erase_if(marks, [](const auto& entry) { return entry.second.empty(); });
    return marks;
}

CellRect rectRound(const CellRect& one, const CellRect& other) {
    return boundsOf(std::array{one.origin, one.last(), other.origin, other.last()});
}

/// Boxes round the groups of cells, with a margin. Boxes that overlap are joined.
std::vector<CellRect> boxesRound(std::span<const Cell> cells) {
    constexpr int kMargin = 5;
    constexpr std::size_t kMostBoxes = 4;
    std::vector<CellRect> boxes;
    for (const Cell cell : cells) {
        CellRect box = CellRect::around(cell, kMargin);
        for (auto other = boxes.begin(); other != boxes.end();) {
            if (other->within(box).empty()) {
                ++other;
            } else {
                box = rectRound(box, *other);
                boxes.erase(other);
                other = boxes.begin();
            }
        }
        boxes.push_back(box);
        if (boxes.size() > 16 * kMostBoxes) {
            break;
        }
    }
    std::ranges::sort(boxes, {}, &CellRect::origin);
    return boxes.size() > kMostBoxes ? std::vector{boundsOf(cells).inset(-kMargin)} : boxes;
}

/// What to show of a level, in the cells of its latest version. A crop may run over the level's edge.
std::vector<CellRect> cropsOf(const LevelPair& pair, const PerVersion<ChangeMarks>& marks) {
    if (!pair.isInBoth()) {
        return {pair.latest().area};
    }
    if (pair.before->area.size != pair.after->area.size || pair.ownShift() != Offset{}) {
        return {rectRound({pair.before->area.origin + pair.move, pair.before->area.size}, pair.after->area)};
    }
    std::vector<Cell> cells;
    for (const Version version : kVersions) {
        for (const auto& [mark, marked] : marks[version]) {
            std::ranges::transform(marked, std::back_inserter(cells), [&](Cell cell) {
                return version == Version::Before ? cell + pair.move : cell;
            });
        }
    }
    return boxesRound(cells);
}

/// A power of two, which suits most tiles.
int scaleOfCrop(const CellRect& crop) {
    constexpr int kPictureSide = 800;
    return static_cast<int>(std::bit_floor(static_cast<unsigned>(
        std::clamp(kPictureSide / std::max(crop.size.width, crop.size.height), 1, 32))));
}

/// Draws the sides of a cell beyond which `isInside` does not hold.
template <typename IsInside>
void drawOutline(Cell cell, const IsInside& isInside, Colour colour, int thickness, Raster& raster) {
    const CellRect pixels = raster.pixelsOf(cell);
    const int side = raster.scale();
    const std::array edges{CellRect{pixels.origin, {side, thickness}},
                           CellRect{pixels.origin + Offset{side - thickness, 0}, {thickness, side}},
                           CellRect{pixels.origin + Offset{0, side - thickness}, {side, thickness}},
                           CellRect{pixels.origin, {thickness, side}}};
    for (const Compass direction : kCompassOrder) {
        if (!isInside(cell + stepToward(direction))) {
            raster.fill(edges[number(direction)], colour);
        }
    }
}

void drawCropWalls(const Map& map, const ArtRequest& request, Raster& raster) {
    const auto isWall = [&](Cell cell) { return map.terrain.isWall(cell); };
    for (const Cell cell : request.cells) {
        if (!request.hasArt) {
            raster.fill(raster.pixelsOf(cell), isWall(cell) ? kPictureWall : kPictureFloor);
        } else if (isWall(cell)) {
            raster.fill(raster.pixelsOf(cell), kPictureInk.withAlpha(70));
            drawOutline(cell, isWall, kPictureInk.withAlpha(200), raster.scale() >= 8 ? 1 : 0, raster);
        }
    }
    if (map.geometry().hasScreens()) {
        drawScreenGrid(map.geometry(), raster);
    }
    drawFences(map.terrain, raster);
}

void drawCropEntities(const Map& map, const CellRect& cells, Raster& raster) {
    for (const auto& [id, entity] : map.entities) {
        if (entity.isAnywhere() || entity.type == EntityType::Note) {
            continue;
        }
        Colour colour = entityColour(entity);
        if (!id.isNamed()) {
            colour = entity.type == EntityType::Nest ? nestColour(id.number())
                                                     : kTankColours[id.number() % kTankColours.size()];
        }
        for (const Cell cell : entity.cells) {
            if (!cells.contains(cell)) {
                continue;
            }
            raster.fill(raster.pixelsOf(cell).inset(raster.scale() / 4), colour);
            if (const std::optional<Compass> direction = entity.direction()) {
                raster.chevron(cell, *direction, kPictureInk);
            }
        }
    }
}

/// Round the cell and not on it, so that the ring shows at any scale and hides no other mark.
void drawRing(Cell cell, Colour colour, int thickness, Raster& raster) {
    const CellRect ring = raster.pixelsOf(cell).inset(-2 * thickness - 2);
    for (const Cell pixel : ring) {
        if (!ring.inset(thickness + 1).contains(pixel)) {
            raster.fill({pixel, {1, 1}}, colour);
        }
    }
}

void drawChangeMarks(const ChangeMarks& marks, const CellRect& crop, Raster& raster) {
    const int thickness = std::max(raster.scale() / 10, 1);
    for (const auto& [mark, cells] : marks) {
        const ChangeMarkStyle& style = kChangeMarkStyles[static_cast<std::size_t>(mark)];
        const auto isMarked = [&marked = cells](Cell cell) {
            return std::ranges::binary_search(marked, cell);
        };
        for (const Cell cell : cells) {
            if (crop.contains(cell) && mark == ChangeMark::Finding) {
                drawRing(cell, style.colour, thickness, raster);
            } else if (crop.contains(cell)) {
                raster.fill(raster.pixelsOf(cell), style.colour.withAlpha(style.tint));
                // A dark line within the coloured one, for art of the same colour.
                drawOutline(cell, isMarked, kPictureInk, thickness + raster.scale() / 16, raster);
                drawOutline(cell, isMarked, style.colour, thickness, raster);
            }
        }
    }
}

class ReviewPainter {
public:
    explicit ReviewPainter(const Review& review) : counterparts_(*review.counterparts) {}

    void plan(const LevelChange& change) {
        const LevelPair& pair = *change.level;
        PerVersion<ChangeMarks>& marks = marks_[&change];
        for (const Version version : kVersions) {
            marks[version] = pair[version] != nullptr ? marksOf(change, version) : ChangeMarks();
        }
        std::vector<ReportPage::Pictures>& rows = pictures_.ofLevel[&change];
        for (const CellRect& crop : cropsOf(pair, marks)) {
            rows.emplace_back();
            ++cropCount_;
            for (const Version version : kVersions) {
                if (pair[version] != nullptr) {
                    request(change, version, crop);
                }
            }
        }
    }

    ReviewPictures finish(const PerVersion<VersionFiles>& files) && {
        std::set<ChangeMark> used;
        for (const Version version : kVersions) {
            pictures_.missingImages.merge(paintArt(requests_[version], files[version]));
            for (std::size_t index = 0; index < requests_[version].size(); ++index) {
                const Slot& slot = slots_[version][index];
                const ChangeMarks& marks = marks_[slot.change][version];
                pictures_.ofLevel[slot.change][slot.row].items.push_back(
                    drawn(version, slot, marks, std::move(requests_[version][index])));
                for (const auto& [mark, cells] : marks) {
                    used.insert(mark);
                }
            }
        }
        for (const ChangeMark mark : used) {
            const ChangeMarkStyle& style = kChangeMarkStyles[static_cast<std::size_t>(mark)];
            pictures_.legend.items.push_back(
                {style.colour, std::string(style.look), std::string(style.meaning)});
        }
        return std::move(pictures_);
    }

private:
    /// Where a picture goes in the report.
    struct Slot {
        const LevelChange* change;
        std::size_t row;
        int number;
    };

    void request(const LevelChange& change, Version version, const CellRect& crop) {
        const LevelPair& pair = *change.level;
        const PackedLevel& level = *pair[version];
        const Cell corner =
            version == Version::Before ? Cell{} + (crop.origin - (Cell{} + pair.move)) : crop.origin;
        const CellRect cells = CellRect{corner, crop.size}
                                   .within(level.area)
                                   .within(counterparts_.map(version).geometry().cells());
        if (cells.empty()) {
            return;
        }
        const int scale = scaleOfCrop(crop);
        const auto part =
            static_cast<std::size_t>(&level - counterparts_.levels().packing(version).levels().data());
        requests_[version].push_back(
            {part, cells, Picture({cells.size.width * scale, cells.size.height * scale}, kPictureInk)});
        slots_[version].push_back({&change, pictures_.ofLevel[&change].size() - 1, cropCount_});
    }

    ReportPage::Pictures::Item drawn(Version version, const Slot& slot, const ChangeMarks& marks,
                                     ArtRequest request) const {
        const Map& map = counterparts_.map(version);
        const CellRect cells = request.cells;
        const int scale = request.picture.size().width / cells.size.width;
        const CellRect band{{cells.origin.x * scale, cells.origin.y * scale}, request.picture.size()};
        Raster raster(band, scale, std::exchange(request.picture, {}));
        drawCropWalls(map, request, raster);
        drawCropEntities(map, cells, raster);
        drawChangeMarks(marks, cells, raster);
        const PackedLevel& level = *(*slot.change->level)[version];
        const bool isBefore = version == Version::Before;
        return {fmt::format("{}: {} to {}", isBefore ? "Before" : "After",
                            toString(level.ownCell(cells.origin)), toString(level.ownCell(cells.last()))),
                fmt::format("review-{}-{}.png", slot.number, isBefore ? "before" : "after"),
                writePng(std::move(raster).take())};
    }

    const Counterparts& counterparts_;
    std::map<const LevelChange*, PerVersion<ChangeMarks>> marks_;
    PerVersion<std::vector<ArtRequest>> requests_;
    /// One for each request.
    PerVersion<std::vector<Slot>> slots_;
    int cropCount_ = 0;
    ReviewPictures pictures_;
};

} // namespace

ReviewPictures picturesOf(const Review& review, std::span<const LevelChange* const> levels,
                          const PerVersion<VersionFiles>& files) {
    if (levels.empty()) {
        return {};
    }
    ReviewPainter painter(review);
    for (const LevelChange* change : levels) {
        painter.plan(*change);
    }
    return std::move(painter).finish(files);
}

} // namespace mapkiln
