// Ear clipping: cut off a convex corner whose triangle holds no other corner, until three are left.
#include "formats/models/triangulate.h"

#include <algorithm>
#include <numeric>

namespace mapkiln {

std::vector<std::array<std::size_t, 3>> triangulate(std::span<const Vector> corners) {
    Vector normal;
    for (std::size_t last = 2; last < corners.size(); ++last) {
        normal = normal + cross(corners[last - 1] - corners[0], corners[last] - corners[0]);
    }
    const auto turn = [&](std::size_t a, std::size_t b, std::size_t c) {
        return dot(cross(corners[b] - corners[a], corners[c] - corners[a]), normal);
    };
    if (corners.size() == 4 && turn(0, 1, 3) > 0 && turn(1, 2, 3) > 0 &&
        (turn(0, 1, 2) <= 0 || turn(0, 2, 3) <= 0 ||
         length(corners[3] - corners[1]) <= length(corners[2] - corners[0]))) {
        // The shorter diagonal folds a bent quad least.
        return {{0, 1, 3}, {1, 2, 3}};
    }
    std::vector<std::size_t> left(corners.size());
    std::iota(left.begin(), left.end(), 0);
    std::vector<std::array<std::size_t, 3>> triangles;
    for (std::size_t at = 0, tries = 0; left.size() >= 3; at %= left.size()) {
        const std::size_t a = left[at];
        const std::size_t b = left[(at + 1) % left.size()];
        const std::size_t c = left[(at + 2) % left.size()];
        const auto isInside = [&](std::size_t other) {
            const bool isCorner =
                corners[other] == corners[a] || corners[other] == corners[b] || corners[other] == corners[c];
            return !isCorner && turn(a, b, other) >= 0 && turn(b, c, other) >= 0 && turn(c, a, other) >= 0;
        };
        // A polygon that crosses itself or has no area may have no ear. What is left of it becomes a fan.
        if (tries >= left.size() || (turn(a, b, c) > 0 && std::none_of(left.begin(), left.end(), isInside))) {
            tries = tries >= left.size() ? tries : 0;
            triangles.push_back({a, b, c});
            const std::size_t ear = (at + 1) % left.size();
            left.erase(left.begin() + static_cast<std::ptrdiff_t>(ear));
            at -= ear < at ? 1 : 0;
        } else {
            ++at;
            ++tries;
        }
    }
    return triangles;
}

} // namespace mapkiln
