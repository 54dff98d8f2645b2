#include "sim/angle.h"

namespace mapkiln {

namespace {

/// 16384 cos(2 pi n / 256), rounded, over a quarter turn. A table, so that results do not depend on libm.
constexpr std::array<int, kFineSteps / 4 + 1> kQuarterCosine{
    16384, 16379, 16364, 16340, 16305, 16261, 16207, 16143, 16069, 15986, 15893, 15791, 15679,
    15557, 15426, 15286, 15137, 14978, 14811, 14635, 14449, 14256, 14053, 13842, 13623, 13395,
    13160, 12916, 12665, 12406, 12140, 11866, 11585, 11297, 11003, 10702, 10394, 10080, 9760,
    9434,  9102,  8765,  8423,  8076,  7723,  7366,  7005,  6639,  6270,  5897,  5520,  5139,
    4756,  4370,  3981,  3590,  3196,  2801,  2404,  2006,  1606,  1205,  804,   402,   0};

constexpr int fineCosine(int step) {
    const int turned = floorMod(step, kFineSteps);
    const int folded = std::min(turned, kFineSteps - turned);
    return folded <= kFineSteps / 4 ? kQuarterCosine[folded] : -kQuarterCosine[kFineSteps / 2 - folded];
}

Angle bestAngle(Delta delta, int spacing) {
    Angle best{};
    std::int64_t bestDot = fineHeadingOf(best).dot(delta);
    for (Angle angle = best + spacing; angle != Angle{}; angle = angle + spacing) {
        if (const std::int64_t along = fineHeadingOf(angle).dot(delta); along > bestDot) {
            best = angle;
            bestDot = along;
        }
    }
    return best;
}

} // namespace

constinit const std::array<Heading, kFineSteps> kFineHeadings = [] {
    std::array<Heading, kFineSteps> headings;
    for (int step = 0; step < kFineSteps; ++step) {
        headings[step] = {fineCosine(step), fineCosine(step - kFineSteps / 4)};
    }
    return headings;
}();

Facing bearingOf(Delta delta) {
    return facingOf(bestAngle(delta, kAnglesPerFacing));
}

Angle fineBearingOf(Delta delta) {
    return bestAngle(delta, kAnglesPerFineStep);
}

} // namespace mapkiln
