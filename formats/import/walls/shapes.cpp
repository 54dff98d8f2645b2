#include "formats/import/walls/shapes.h"

#include "bake/base/cell_sort.h"

#include <algorithm>
#include <cmath>
#include <utility>
#include <vector>

namespace mapkiln {

// Except in `cellsCentredIn`, a cell is the unit here, and its centre is at whole coordinates.

namespace {

int ceilToCell(double cells) {
    return -floorToCell(-cells);
}

/// Rounding errors must not decide whether a shape touches a centre.
double snapped(double cells) {
    constexpr double kTolerance = 1e-7;
    const double nearest = std::round(cells);
    return std::abs(cells - nearest) < kTolerance ? nearest : cells;
}

/// A closed stretch of one row.
struct Stretch {
    double west = 0;
    double east = 0;
};

/// The row must be within the segment's height.
Stretch segmentInRow(SourcePoint from, SourcePoint to, double y) {
    if (from.y == to.y) {
        return {std::min(from.x, to.x), std::max(from.x, to.x)};
    }
    const double x = snapped(from.x + (to.x - from.x) * (y - from.y) / (to.y - from.y));
    return {x, x};
}

/// The ellipse is centre + u cos t + v sin t, so its crossings solve u.y cos t + v.y sin t = y - centre.y.
std::optional<Stretch> ellipseInRow(SourcePoint centre, SourcePoint u, SourcePoint v, double y) {
    const double reachSquared = u.y * u.y + v.y * v.y;
    const double down = y - centre.y;
    const double spare = std::abs(reachSquared - down * down) < 1e-9 ? 0 : reachSquared - down * down;
    if (spare < 0 || reachSquared == 0) {
        return std::nullopt;
    }
    const double middle = centre.x + down * (u.x * u.y + v.x * v.y) / reachSquared;
    const double half = std::abs(u.x * v.y - v.x * u.y) * std::sqrt(spare) / reachSquared;
    return Stretch{snapped(middle - half), snapped(middle + half)};
}

/// A capsule is convex, and its edge is made of two end ellipses and two straight sides.
std::optional<Stretch> roundedInRow(const SourceShape& shape, double y) {
    const SourcePoint halfAcross = (shape.corners[1] - shape.corners[0]) * 0.5;
    const SourcePoint halfDown = (shape.corners[3] - shape.corners[0]) * 0.5;
    const SourcePoint centre = shape.corners[0] + halfAcross + halfDown;
    const SourcePoint u = halfAcross * shape.roundness.x;
    const SourcePoint v = halfDown * shape.roundness.y;
    const SourcePoint toEnd = (halfAcross - u) + (halfDown - v);
    const SourcePoint toSide = shape.roundness.x < 1 ? v : u;
    std::optional<Stretch> hull;
    const auto add = [&](std::optional<Stretch> part) {
        if (part) {
            hull = hull ? Stretch{std::min(hull->west, part->west), std::max(hull->east, part->east)} : *part;
        }
    };
    for (const double sign : {-1.0, 1.0}) {
        add(ellipseInRow(centre + toEnd * sign, u, v, y));
        const SourcePoint from = centre + toSide * sign - toEnd;
        const SourcePoint to = centre + toSide * sign + toEnd;
        if (std::min(from.y, to.y) < y && y < std::max(from.y, to.y)) {
            add(segmentInRow(from, to, y));
        }
    }
    return hull;
}

/// Even-odd scanline fill: returns where the shape's edges cross a row, from west to east.
std::vector<double> fillCrossings(const SourceShape& shape, double y) {
    if (shape.kind == SourceShape::Kind::Rounded) {
        const std::optional<Stretch> stretch = roundedInRow(shape, y);
        return stretch ? std::vector{stretch->west, stretch->east} : std::vector<double>{};
    }
    std::vector<double> crossings;
    SourcePoint from = shape.corners.back();
    for (const SourcePoint to : shape.corners) {
        if ((from.y <= y) != (to.y <= y)) {
            crossings.push_back(segmentInRow(from, to, y).west);
        }
        from = to;
    }
    std::sort(crossings.begin(), crossings.end());
    return crossings;
}

constexpr Affine kTransposition{{0, 1}, {1, 0}};

/// One footprint as it is made.
class Scan {
public:
    Scan(const CellRect& clip, const std::filesystem::path& file, SourceLocation location, std::int64_t& work,
         std::int64_t& crossings)
        : clip_(clip), file_(file), location_(location), work_(work), crossings_(crossings) {}

    void fill(const SourceShape& shape) {
        const CellRect bounds = cellsCentredIn(shape.corners, {0.5, 0.5}, {1, 1}).within(clip_);
        if (shape.kind == SourceShape::Kind::Line || bounds.empty()) {
            return;
        }
        kShapeWorkLimit.check(work_ += bounds.size.height * (bounds.size.width + std::ssize(shape.corners)),
                              file_, location_);
        for (int y = bounds.origin.y; y <= bounds.last().y; ++y) {
            const std::vector<double> crossings = fillCrossings(shape, y);
            for (std::size_t pair = 0; pair + 1 < crossings.size(); pair += 2) {
                const int first = std::max(ceilToCell(crossings[pair]), bounds.origin.x);
                const int end = std::min(ceilToCell(crossings[pair + 1]), bounds.last().x + 1);
                if (first < end) {
                    add(print_.covered, {{first, y}, {end - first, 1}});
                }
            }
        }
    }

    /// Comes after the last `fill`.
    void joinRuns() { print_.joinRuns(); }

    /// Finds the steps in one direction that the shape's edge touches. For steps to the south, the shape must
    /// be transposed, so that they too lie in rows.
    void trace(const SourceShape& shape, Compass direction) {
        direction_ = direction;
        if (shape.kind == SourceShape::Kind::Rounded) {
            const auto [north, south] = std::ranges::minmax(shape.corners, {}, &SourcePoint::y);
            forEachRow(north.y, south.y, [&](int y) {
                constexpr double kBeside = 1e-5;
                const std::optional<Stretch> stretch = roundedInRow(shape, y);
                if (stretch && roundedInRow(shape, y - kBeside) && roundedInRow(shape, y + kBeside)) {
                    touch({stretch->west, stretch->west}, y);
                    touch({stretch->east, stretch->east}, y);
                } else if (stretch) {
                    // The row is a tangent, and may run along a capsule's side.
                    touch(*stretch, y);
                }
            });
            return;
        }
        SourcePoint from =
            shape.kind == SourceShape::Kind::Line ? shape.corners.front() : shape.corners.back();
        for (const SourcePoint to : shape.corners) {
            forEachRow(std::min(from.y, to.y), std::max(from.y, to.y),
                       [&](int y) { touch(segmentInRow(from, to, y), y); });
            from = to;
        }
    }

    Footprint finish() && {
        sortAndDeduplicate(print_.grazed);
        std::erase_if(print_.fences, [&](const Fence& fence) {
            return std::ranges::binary_search(print_.grazed, fence.cell) ||
                   std::ranges::binary_search(print_.grazed, fence.cell + stepToward(fence.side));
        });
        std::sort(print_.fences.begin(), print_.fences.end(), [](const Fence& a, const Fence& b) {
            return std::pair(a.cell, a.side) < std::pair(b.cell, b.side);
        });
        print_.fences.erase(std::unique(print_.fences.begin(), print_.fences.end()), print_.fences.end());
        return std::move(print_);
    }

private:
    template <typename Part>
    void add(std::vector<Part>& list, const Part& part) {
        kFootprintLimit.check(print_.parts() + 1, file_, location_);
        list.push_back(part);
    }

    /// Between the grid's cells and those of the rows being traced, either way.
    Cell oriented(Cell cell) const { return direction_ == Compass::East ? cell : Cell{cell.y, cell.x}; }

    void forEachRow(double north, double south, const auto& visit) {
        const int first = std::max(ceilToCell(north), oriented(clip_.origin).y);
        const int last = std::min(floorToCell(south), oriented(clip_.last()).y);
        kShapeCrossingLimit.check(crossings_ += 1 + std::max(last - first + 1, 0), file_, location_);
        for (int y = first; y <= last; ++y) {
            visit(y);
        }
    }

    void touch(Stretch stretch, int y) {
        // Step x leads from cell x to cell x + 1.
        const int first = std::max(ceilToCell(stretch.west) - 1, oriented(clip_.origin).x - 1);
        const int last = std::min(floorToCell(stretch.east), oriented(clip_.last()).x);
        kShapeCrossingLimit.check(crossings_ += std::max(last - first, 0), file_, location_);
        for (int x = first; x <= last; ++x) {
            const Cell cell = oriented({x, y});
            if (print_.covers(cell)) {
                continue;
            }
            if (x >= stretch.west && clip_.contains(cell)) {
                add(print_.grazed, cell);
            } else if (!print_.covers(cell + stepToward(direction_))) {
                add(print_.fences, {cell, direction_});
            }
        }
    }

    CellRect clip_;
    const std::filesystem::path& file_;
    SourceLocation location_;
    std::int64_t& work_;
    std::int64_t& crossings_;
    Compass direction_ = Compass::East;
    Footprint print_;
};

} // namespace

CellRect cellsCentredIn(std::span<const SourcePoint> points, SourcePoint offset, Size cellSize) {
    if (points.empty()) {
        return {};
    }
    const auto firstFrom = [](double pixels, int side) { return ceilToCell(snapped(pixels / side - 0.5)); };
    const auto [west, east] = std::ranges::minmax(points, {}, &SourcePoint::x);
    const auto [north, south] = std::ranges::minmax(points, {}, &SourcePoint::y);
    const Cell first{firstFrom(west.x + offset.x, cellSize.width),
                     firstFrom(north.y + offset.y, cellSize.height)};
    return {first,
            {firstFrom(east.x + offset.x, cellSize.width) - first.x,
             firstFrom(south.y + offset.y, cellSize.height) - first.y}};
}

void Footprint::joinRuns() {
    std::sort(covered.begin(), covered.end(),
              [](const CellRect& a, const CellRect& b) { return a.origin < b.origin; });
    std::vector<CellRect> runs;
    for (const CellRect& run : covered) {
        if (!runs.empty() && runs.back().origin.y == run.origin.y && runs.back().last().x >= run.origin.x) {
            runs.back().size.width = std::max(runs.back().last().x, run.last().x) + 1 - runs.back().origin.x;
        } else {
            runs.push_back(run);
        }
    }
    covered = std::move(runs);
}

bool Footprint::covers(Cell cell) const {
    const auto run =
        std::ranges::partition_point(covered, [&](const CellRect& other) { return other.last() < cell; });
    return run != covered.end() && run->contains(cell);
}

Footprint ShapeScanner::scan(std::span<const SourceShape> shapes, Size cellSize, const CellRect& clip,
                             const std::filesystem::path& file, SourceLocation location) {
    std::vector<SourceShape> inCells;
    for (const SourceShape& shape : shapes) {
        const auto isFinite = [](SourcePoint point) {
            return std::abs(point.x) < 1e100 && std::abs(point.y) < 1e100;
        };
        if (shape.kind != SourceShape::Kind::None && !shape.corners.empty() &&
            std::ranges::all_of(shape.corners, isFinite)) {
            for (SourcePoint& corner : inCells.emplace_back(shape).corners) {
                corner = {snapped(corner.x / cellSize.width - 0.5),
                          snapped(corner.y / cellSize.height - 0.5)};
            }
        }
    }
    Scan scan(clip, file, location, work_, crossings_);
    for (const SourceShape& shape : inCells) {
        scan.fill(shape);
    }
    scan.joinRuns();
    for (const SourceShape& shape : inCells) {
        scan.trace(shape, Compass::East);
        scan.trace(shape.mapped(kTransposition), Compass::South);
    }
    return std::move(scan).finish();
}

} // namespace mapkiln
