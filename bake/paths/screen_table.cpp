#include "bake/paths/screen_table.h"

#include "bake/paths/relax.h"

namespace mapkiln {
namespace {

/// The full square of distances between a screen's cells, a row for each cell.
template <typename Distance>
class DistanceSquare {
public:
    static constexpr Distance kNone = std::numeric_limits<Distance>::max();

    explicit DistanceSquare(const Tiles& screen)
        : screen_(screen), count_(screen.size().area()), values_(count_ * count_, kNone),
          unsent_(screen.size(), 0) {
        for (const Cell cell : screen.cells()) {
            if (screen[cell] == Tile::Open) {
                row(cell)[numberOf(cell)] = 0;
                unsent_[cell] = kAllSides;
            }
        }
        while (sweep()) {
        }
    }

    std::vector<Distance> upperTriangle() {
        std::vector<Distance> pairs;
        pairs.reserve(ScreenTable::pairCount(screen_.size()));
        for (const Cell cell : screen_.cells()) {
            const std::span<Distance> rest = row(cell).subspan(numberOf(cell));
            pairs.insert(pairs.end(), rest.begin(), rest.end());
        }
        return pairs;
    }

    ScreenTable::Longest longest() {
        ScreenTable::Longest best;
        for (const Cell cell : screen_.cells()) {
            // Adding one turns "no way" into zero, which keeps the loop free of branches.
            Distance mostPlusOne = 0;
            for (const Distance distance : row(cell)) {
                mostPlusOne = std::max(mostPlusOne, static_cast<Distance>(distance + 1));
            }
            if (const Steps most = mostPlusOne - 1; most > best.steps) {
                const std::span<Distance> all = row(cell);
                const auto far = static_cast<int>(std::find(all.begin(), all.end(), most) - all.begin());
                const int width = screen_.size().width;
                best = {most, {cell.x, cell.y}, {far % width, far / width}};
            }
        }
        return best;
    }

private:
    static constexpr std::uint8_t kAllSides = 0b1111;

    std::size_t numberOf(Cell cell) const { return cell.y * screen_.size().width + cell.x; }
    std::span<Distance> row(Cell cell) { return std::span(values_).subspan(numberOf(cell) * count_, count_); }

    /// Offers a cell's row to one neighbour, unless that neighbour has seen it as it stands.
    bool send(Cell cell, Compass direction) {
        const auto side = static_cast<std::uint8_t>(1U << number(direction));
        if ((unsent_[cell] & side) == 0) {
            return false;
        }
        unsent_[cell] ^= side;
        const Cell next = cell + stepToward(direction);
        if (!screen_.cells().contains(next) || screen_[next] == Tile::Wall ||
            !relaxRow<Distance>(row(next), row(cell), 1)) {
            return false;
        }
        unsent_[next] = kAllSides;
        return true;
    }

    /// Carries distances south-east and then back north-west. A way needs a sweep for each time it
    /// doubles back, so ordinary screens settle in two or three.
    bool sweep() {
        bool changed = false;
        for (const Cell cell : screen_.cells()) {
            changed |= send(cell, Compass::East);
            changed |= send(cell, Compass::South);
        }
        const Cell last = screen_.cells().last();
        for (const Cell back : screen_.cells()) {
            const Cell cell{last.x - back.x, last.y - back.y};
            changed |= send(cell, Compass::West);
            changed |= send(cell, Compass::North);
        }
        return changed;
    }

    const Tiles& screen_;
    std::size_t count_;
    std::vector<Distance> values_;
    Grid<std::uint8_t> unsent_;
};

template <typename Distance>
Steps toSteps(Distance distance) {
    return distance == std::numeric_limits<Distance>::max() ? kNoWay : distance;
}

} // namespace

ScreenTable::ScreenTable(const Tiles& screen) : size_(screen.size()) {
    DistanceSquare<std::uint8_t> narrow(screen);
    longest_ = narrow.longest();
    // A way that is too long for a byte reads as no way, but its first part is then exactly at the bound.
    if (longest_.steps == kL1Bound) {
        DistanceSquare<std::uint16_t> wide(screen);
        longest_ = wide.longest();
        if (longest_.steps > kL1Bound) {
            words_ = wide.upperTriangle();
            return;
        }
    }
    bytes_ = narrow.upperTriangle();
}

Steps ScreenTable::distance(LocalCell a, LocalCell b) const {
    const int first = a.y * size_.width + a.x;
    const int second = b.y * size_.width + b.x;
    const int low = std::min(first, second);
    const int pair = low * size_.area() - low * (low + 1) / 2 + std::max(first, second);
    return words_.empty() ? toSteps(bytes_[pair]) : toSteps(words_[pair]);
}

} // namespace mapkiln
