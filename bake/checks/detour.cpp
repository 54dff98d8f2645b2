#include "bake/checks/check_list.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

struct Detour {
    Cell from;
    Cell to;
    Steps inside = 0;
    Steps shortest = 0;

    Steps extraSteps() const { return inside - shortest; }
};

/// Only a screen's worst pair is reported, since a wide door would otherwise produce dozens of findings.
Detour worstDetour(const PathTables& tables, Screen screen) {
    Detour worst;
    const std::span<const EdgePoint> points = tables.edgePoints().of(screen);
    const ScreenTable& l1 = tables.l1(screen);
    for (const EdgePoint& a : points) {
        // Distances are the same both ways.
        for (const EdgePoint& b : points.subspan(a.number - points.front().number + 1)) {
            const Detour pair{a.cell, b.cell, l1.distance(a.local, b.local),
                              tables.l2()->distance(a.number, b.number)};
            if (pair.inside != kUnreachable && pair.extraSteps() > worst.extraSteps()) {
                worst = pair;
            }
        }
    }
    return worst;
}

} // namespace

void checkDetour(const CheckContext& context, Report& report) {
    if (context.tables.l2() == nullptr) {
        return;
    }
    for (const Screen screen : context.map.geometry().screens()) {
        if (const Detour detour = worstDetour(context.tables, screen); detour.extraSteps() > 0) {
            report.add(Severity::Warning,
                       fmt::format("From {} to {} is {} steps inside {} but {} by leaving it: the "
                                   "game would take the longer route{}.",
                                   context.map.nameOf(detour.from), context.map.nameOf(detour.to),
                                   detour.inside, context.map.nameOf(screen), detour.shortest,
                                   context.map.profile.hasSwarm
                                       ? ", and mites could get stuck going back and forth in a doorway"
                                       : ""),
                       {detour.from, detour.to});
        }
    }
}

} // namespace mapkiln
