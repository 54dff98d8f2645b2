#include "bake/map/packing.h"

#include <algorithm>
#include <array>
#include <charconv>
#include <map>

namespace mapkiln {

namespace {

std::optional<int> coordinateIn(std::string_view text) {
    constexpr int kFarthest = 1 << 29;
    int value = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), value);
    const bool isWhole = error == std::errc() && end == text.data() + text.size();
    return isWhole && value > -kFarthest && value < kFarthest ? std::optional(value) : std::nullopt;
}

constexpr int kBucketSide = 64;

Cell bucketOf(Cell cell) {
    return {floorDiv(cell.x, kBucketSide), floorDiv(cell.y, kBucketSide)};
}

} // namespace

struct Packing::Data {
    std::vector<PackedLevel> levels;
    Cell origin;
    std::map<LevelId, std::size_t> byId = {};
    /// The levels that reach into each square of `kBucketSide` cells, in order.
    std::map<Cell, std::vector<std::size_t>> buckets = {};
};

Packing::Packing() {
    static const auto kNone = std::make_shared<const Data>();
    data_ = kNone;
}

Packing::Packing(std::vector<PackedLevel> levels, Cell origin) {
    Data data{std::move(levels), origin};
    for (std::size_t index = 0; const PackedLevel& level : data.levels) {
        data.byId[level.id] = data.byId[LevelId::named(level.name())] = index;
        // Version 2 of the map format gave an LDtk id the suffix that tells levels of one name apart.
        if (const std::size_t suffix = level.name().rfind('#');
            suffix != std::string::npos && level.id.kind() == LevelId::Kind::Tool) {
            data.byId.try_emplace({LevelId::Kind::Tool, level.id.text() + level.name().substr(suffix), ""},
                                  index);
        }
        for (const Cell bucket :
             boundsOf(std::array{bucketOf(level.area.origin), bucketOf(level.area.last())})) {
            data.buckets[bucket].push_back(index);
        }
        ++index;
    }
    data_ = std::make_shared<const Data>(std::move(data));
}

std::span<const PackedLevel> Packing::levels() const {
    return data_->levels;
}

Cell Packing::origin() const {
    return data_->origin;
}

bool Packing::isTrivial() const {
    return levels().empty() || (levels().size() == 1 && levels().front().ownOrigin == Cell{});
}

const PackedLevel* Packing::levelAt(Cell cell) const {
    const auto bucket = data_->buckets.find(bucketOf(cell));
    if (bucket == data_->buckets.end()) {
        return nullptr;
    }
    const auto found = std::ranges::find_if(
        bucket->second, [&](std::size_t index) { return levels()[index].area.contains(cell); });
    return found == bucket->second.end() ? nullptr : &levels()[*found];
}

const PackedLevel* Packing::find(const LevelId& id) const {
    const auto found = data_->byId.find(id);
    return found == data_->byId.end() ? nullptr : &levels()[found->second];
}

const PackedLevel& Packing::anchorOf(Cell cell) const {
    const PackedLevel* level = levelAt(cell);
    return level != nullptr ? *level : levels().front();
}

Place Packing::placeOf(Cell cell) const {
    const PackedLevel& level = anchorOf(cell);
    return {level.id, level.ownCell(cell)};
}

std::optional<Cell> Packing::cellOf(const Place& place) const {
    const PackedLevel* level = find(place.level);
    return level != nullptr && &anchorOf(level->worldCell(place.cell)) == level
               ? std::optional(level->worldCell(place.cell))
               : std::nullopt;
}

bool Packing::operator==(const Packing& other) const {
    return data_ == other.data_ || (origin() == other.origin() && data_->levels == other.data_->levels);
}

std::string Packing::nameOf(Cell cell) const {
    return isTrivial() || levelAt(cell) == nullptr ? toString(cell) : toString(placeOf(cell));
}

std::optional<Cell> Packing::cellNamed(std::string_view text) const {
    const std::size_t start = text.rfind(':') + 1;
    const std::size_t comma = text.find(',', start);
    if (comma == std::string_view::npos) {
        return std::nullopt;
    }
    const std::optional<int> x = coordinateIn(text.substr(start, comma - start));
    const std::optional<int> y = coordinateIn(text.substr(comma + 1));
    if (!x || !y) {
        return std::nullopt;
    }
    if (start == 0) {
        return Cell{*x, *y};
    }
    const PackedLevel* level = find(LevelId::named(std::string(text.substr(0, start - 1))));
    return level != nullptr ? std::optional(level->worldCell({*x, *y})) : std::nullopt;
}

} // namespace mapkiln
