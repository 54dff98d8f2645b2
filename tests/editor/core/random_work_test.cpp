#include "bake/edits/fixes/fix_all.h"
#include "editor/core/playtest.h"
#include "editor/core/reshape.h"
#include "editor/core/workspace.h"
#include "formats/maps/map_format.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

/// Does at random whatever a designer can, with a playtest that follows as the editor's does.
class Designer {
public:
    Designer(const Map& map, std::uint32_t seed)
        : random_(seed), workspace_(map, {[this](Document::Change change) { follow(change); }, {}}),
          playtest_(workspace_.document().baked()) {}

    Document& document() { return workspace_.editDocument(); }
    const Playtest& playtest() const { return playtest_; }

    void act() {
        constexpr std::array kActs{&Designer::useTool, &Designer::useTool, &Designer::useTool,
                                   &Designer::useTool, &Designer::fix,     &Designer::travel,
                                   &Designer::play,    &Designer::resize};
        (this->*anyOf(kActs))();
    }

private:
    template <typename List>
    const typename List::value_type& anyOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    void follow(Document::Change change) {
        if (change == Document::Change::Replaced) {
            playtest_.restart();
        } else if (change == Document::Change::Edited) {
            playtest_.followEdit();
        }
    }

    /// Beyond the world's edges too.
    Pointer anywhere() {
        const Size world = workspace_.map().geometry().worldSize();
        const Cell cell{random_.between(-9, world.width + 8), random_.between(-7, world.height + 6)};
        return {cell, random_.percent(25), random_.percent(25)};
    }

    void useTool() {
        ToolSettings settings = workspace_.settings();
        settings.entityType = anyOf(kNamedTypes).type;
        settings.placesStairs = random_.percent(50);
        workspace_.setSettings(settings);
        workspace_.setTool(anyOf(allTools()));
        workspace_.press(anywhere());
        workspace_.move(anywhere());
        random_.percent(10) ? workspace_.cancel() : workspace_.release();
        if (random_.percent(10)) {
            workspace_.turn(static_cast<Turn>(random_.below(4)));
        }
    }

    void fix() {
        const Baker& baked = document().baked();
        if (baked.findings().empty()) {
            return;
        }
        if (const std::vector<PlannedFix> fixes = planFixes(baked, anyOf(baked.findings())); !fixes.empty()) {
            const PlannedFix& planned = anyOf(fixes);
            document().edit("Fix", planned.patch);
            awaitL2(document());
            REQUIRE(toString(countFindings(baked.findings())) == toString(planned.after));
        }
    }

    void travel() {
        const Map before = workspace_.map();
        const std::size_t position = document().history().position();
        document().moveInHistory(random_.below(static_cast<int>(position) + 1));
        document().moveInHistory(position);
        REQUIRE(workspace_.map() == before);
        document().undo();
    }

    void play() {
        playtest_.cycle(0);
        playtest_.send(anyCell(workspace_.map().geometry(), random_));
        playtest_.drive(Buttons::fromBits(random_.below(16)));
        for (int tick = random_.below(20); tick >= 0; --tick) {
            playtest_.step();
        }
        if (random_.percent(20)) {
            playtest_.seek(random_.below(static_cast<int>(playtest_.game().now())));
            playtest_.drive({});
        }
    }

    void resize() {
        const Map& map = workspace_.map();
        if (map.profile.hasFixedShape) {
            return;
        }
        const Screen screen = map.geometry().screenOf(anyCell(map.geometry(), random_));
        const std::array shapes{withScreensAdded(map, screen, anyOf(kCompassOrder)),
                                withScreensRemoved(map, screen, static_cast<Line>(random_.below(2))),
                                std::optional(withWrap(map, !map.geometry().wraps))};
        if (const std::optional<Map>& shape = anyOf(shapes)) {
            document().edit("Resize", Patch::between(document().map(), *shape));
        }
    }

    Random random_;
    Workspace workspace_;
    Playtest playtest_;
};

void requireSound(Designer& designer, const std::string& file) {
    awaitL2(designer.document());
    const Baker& baked = designer.document().baked();
    const Baker fresh(baked.map());
    REQUIRE(baked.findings() == fresh.findings());
    REQUIRE((baked.tables().l2() == nullptr) == (fresh.tables().l2() == nullptr));
    REQUIRE((fresh.tables().l2() == nullptr ||
             std::ranges::equal(baked.tables().l2()->words(), fresh.tables().l2()->words())));

    const Game& game = designer.playtest().game();
    REQUIRE(game.world().geometry() == baked.map().geometry());
    for (const Tank& tank : game.tanks()) {
        REQUIRE_THAT(game.world().geometry(), Includes(tank.cell()));
    }

    saveMap(baked.map(), file);
    REQUIRE(loadMap(file) == baked.map());
}

} // namespace

TEST_CASE("Any run of tools, fixes, undo, play and resizing stays baked, can be saved, and can be undone") {
    const std::uint32_t seed = GENERATE(range(1, 7));
    const Map first = seed == 1   ? generateMap(kTankCombat, kTankCombat.geometry, seed)
                      : seed == 2 ? generateMap(kTankCombat4x4, kTankCombat4x4.geometry, seed)
                                  : generateMap(kRooms, {{3, 2}, {9, 7}, seed % 2 == 0}, seed);
    const TempFolder scratch;
    Designer designer(first, seed);
    const int acts = first.profile.hasFixedShape ? 60 : 300;
    for (int act = 0; act < acts; ++act) {
        CAPTURE(seed, act);
        designer.act();
        if (act % 5 == 0) {
            requireSound(designer, scratch / "work.kiln.json");
        }
    }
    Document& document = designer.document();
    CHECK(static_cast<int>(document.history().position()) > acts / 10);
    document.moveInHistory(0);
    CHECK(document.map() == first);
    CHECK_FALSE(document.isModified());
}
