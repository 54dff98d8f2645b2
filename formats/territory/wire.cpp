#include "formats/territory/wire.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

void requireByteCoordinates(Size size) {
    if (std::max(size.width, size.height) > 256) {
        throw WireError(fmt::format(
            "a delta names a cell by two bytes, so its grid can be at most 256x256, and this one is {}",
            toString(size)));
    }
}

bool isOwner(std::uint8_t byte) {
    return byte <= static_cast<std::uint8_t>(Owner::Contested);
}

} // namespace

WireBytes takeDelta(Territory& territory) {
    requireByteCoordinates(territory.size());
    WireBytes delta;
    for (const Cell cell : territory.takeChanges()) {
        for (const int byte : {cell.x, cell.y, static_cast<int>(territory.ownerOf(cell)),
                               (territory.heightMap().percentAt(cell) - 100) * 255 / 100}) {
            delta.push_back(static_cast<std::uint8_t>(byte));
        }
    }
    return delta;
}

void applyDelta(Territory& territory, std::span<const std::uint8_t> delta) {
    requireByteCoordinates(territory.size());
    if (delta.size() % 4 != 0) {
        throw WireError(fmt::format("the delta is damaged: it has {}, and a cell takes 4",
                                    counted(delta.size(), "byte")));
    }
    for (std::size_t at = 0; at < delta.size(); at += 4) {
        if (!CellRect{{0, 0}, territory.size()}.contains({delta[at], delta[at + 1]}) ||
            !isOwner(delta[at + 2])) {
            throw WireError(
                fmt::format("the delta is damaged at byte {}: it gives cell {},{} of a {} grid the owner {}",
                            at, delta[at], delta[at + 1], toString(territory.size()), delta[at + 2]));
        }
    }
    for (std::size_t at = 0; at < delta.size(); at += 4) {
        territory.setOwner({delta[at], delta[at + 1]}, static_cast<Owner>(delta[at + 2]));
    }
}

WireBytes snapshotOf(const Territory& territory) {
    WireBytes snapshot;
    for (const Cell cell : CellRect{{0, 0}, territory.size()}) {
        const auto owner = static_cast<std::uint8_t>(territory.ownerOf(cell));
        if (snapshot.empty() || snapshot[snapshot.size() - 2] != owner || snapshot.back() == 255) {
            snapshot.push_back(owner);
            snapshot.push_back(0);
        }
        ++snapshot.back();
    }
    return snapshot;
}

void applySnapshot(Territory& territory, std::span<const std::uint8_t> snapshot) {
    std::int64_t cells = 0;
    for (std::size_t at = 0; at < snapshot.size(); at += 2) {
        if (at + 1 == snapshot.size() || !isOwner(snapshot[at]) || snapshot[at + 1] == 0) {
            throw WireError(
                fmt::format("the snapshot is damaged at byte {}: that is no owner with a run's length", at));
        }
        cells += snapshot[at + 1];
    }
    if (cells != territory.size().area()) {
        throw WireError(fmt::format("the snapshot is damaged: it covers {}, and the grid has {}",
                                    counted(cells, "cell"), territory.size().area()));
    }
    CellRect::Iterator cell = CellRect{{0, 0}, territory.size()}.begin();
    for (std::size_t at = 0; at < snapshot.size(); at += 2) {
        for (int left = snapshot[at + 1]; left > 0; --left, ++cell) {
            territory.setOwner(*cell, static_cast<Owner>(snapshot[at]));
        }
    }
}

} // namespace mapkiln
