#include "bake/base/wording.h"
#include "bake/overlays/overlay.h"
#include "bake/overlays/palette.h"
#include "bake/proof/requirements.h"
#include "bake/proof/story.h"

#include <numeric>

namespace mapkiln {

namespace {

constexpr Colour kNeverReached = Colour::hex(0x7A2E2E);

/// The different ones, from the least demanding to the most.
std::vector<Alternatives> kindsOf(std::vector<Alternatives> all) {
    std::erase_if(all, [](const Alternatives& one) { return one.ways.empty(); });
    const auto total = [](const Alternatives& one) {
        return std::accumulate(one.ways.front().begin(), one.ways.front().end(), 0,
                               [](int sum, const auto& entry) { return sum + entry.second; });
    };
    std::sort(all.begin(), all.end());
    all.erase(std::unique(all.begin(), all.end()), all.end());
    std::ranges::stable_sort(all, {}, total);
    return all;
}

void tintByNeeds(const Proof& proof, Drawing& drawing) {
    constexpr std::size_t kMaxInLegend = 12;
    const RegionGraph& graph = *proof.graph;
    const std::vector<Alternatives> needs = requirementsOf(proof);
    const std::vector<Alternatives> kinds = kindsOf(needs);
    std::map<Alternatives, Colour> colours;
    for (std::size_t kind = 0; kind < kinds.size(); ++kind) {
        const Colour colour = colours[kinds[kind]] =
            ramp(static_cast<int>(kind), static_cast<int>(kinds.size()) - 1);
        if (kind < kMaxInLegend) {
            drawing.legend.push_back({colour, "Needs " + toString(kinds[kind], graph.rules())});
        }
    }
    if (kinds.size() > kMaxInLegend) {
        drawing.legend.push_back({colours[kinds.back()], counted(kinds.size() - kMaxInLegend, "other") +
                                                             ", lighter as they need more"});
    }
    std::vector<Colour> ofNode;
    std::ranges::transform(needs, std::back_inserter(ofNode), [&](const Alternatives& one) {
        return one.ways.empty() ? kNeverReached : colours[one];
    });
    bool missesAny = false;
    for (const Cell cell : drawing.tints.cells()) {
        if (graph.terrain()[cell] == Tile::Wall) {
            drawing.tints[cell] = kDimmedWall;
            continue;
        }
        const NodeIndex standing = graph.standingOn(cell);
        drawing.tints[cell] =
            ofNode[proof.isNodeReached[standing] ? standing : graph.steppingOn(cell)].withAlpha(190);
        missesAny = missesAny || !proof.reaches(cell);
    }
    if (missesAny) {
        drawing.legend.push_back({kNeverReached, "No play gets there"});
    }
}

void drawPlay(const Play& play, const RegionGraph& graph, Colour colour, Drawing& drawing) {
    const Geometry& geometry = graph.terrain().geometry();
    const std::vector<Cell> cells = recordOf(play, graph).cells;
    for (std::size_t step = 0; step < play.steps.size(); ++step) {
        const std::optional<Offset> offset = play.steps[step].offset();
        if (!offset) {
            continue;
        }
        drawing.lines.push_back({cells[step], *offset, colour});
        // A step across the wrap shows on both sides.
        if (const Cell onto = cells[step] + *offset; !geometry.contains(onto)) {
            drawing.lines.push_back({geometry.wrap(onto), {-offset->dx, -offset->dy}, colour});
        }
    }
}

} // namespace

Drawing drawNeeds(const Baker& baked, std::optional<Cell> /*focus*/) {
    constexpr Colour kSolution = Colour::hex(0xFFFFFF);
    Drawing drawing(baked.map().geometry());
    const Proof* proof = baked.reach().proof();
    if (proof == nullptr) {
        drawing.legend = {{kSkyBlue, "This map has no items, locks, warps, ledges or goals"}};
        return drawing;
    }
    tintByNeeds(*proof, drawing);
    if (const std::optional<Play>& play = proof->solution) {
        drawPlay(*play, *proof->graph, kSolution, drawing);
        drawing.legend.push_back(
            {kSolution, (play->isShortest ? "The shortest way to finish: " : "A way to finish: ") +
                            counted(play->steps.size(), "step")});
    }
    if (const std::optional<Play>& play = proof->softLock) {
        drawPlay(*play, *proof->graph, kVermilion, drawing);
        drawing.legend.push_back(
            {kVermilion, "The way into a soft lock: " + counted(play->steps.size(), "step")});
    }
    if (!proof->isComplete) {
        drawing.legend.push_back({kOrange, "Unproved: some coloured cells may be out of reach"});
    }
    return drawing;
}

} // namespace mapkiln
