#include "bake/base/wording.h"
#include "bake/edits/design/district_edits.h"
#include "bake/edits/design/nest_edits.h"
#include "bake/edits/design/originals.h"
#include "bake/edits/generate/symmetric_world.h"
#include "editor/core/fixing.h"
#include "editor/core/problem_list.h"
#include "editor/core/reshape.h"
#include "editor/core/screen_edits.h"
#include "editor/core/workspace.h"
#include "tests/support/support.h"
#include "tests/support/symmetry.h"

using namespace mapkiln;

namespace {

struct Desk : Workspace {
    explicit Desk(Map map, std::string_view tool = "brush") : Workspace(std::move(map)) { use(tool); }

    void use(std::string_view tool) { setTool(*findNamed(allTools(), tool)); }
    void drag(const Pointer& from, Cell to) {
        press(from);
        move({to, from.erases, from.shift, from.isAlone});
        release();
    }
    void click(Cell cell) { drag({cell}, cell); }
    const Patch& lastStep() const { return document().history().steps().back().patch; }
};

/// Does at random all that should keep a symmetry.
class SymmetricDesigner {
public:
    SymmetricDesigner(const Map& map, Seed seed) : random_(seed), desk_(map) {
        desk_.edit("Add", addingDistrict(map, "Home", infoOf(map.settings.design.symmetry).flips));
    }

    const Desk& desk() const { return desk_; }

    void act() {
        using Self = SymmetricDesigner;
        constexpr std::array kActs{&Self::useTool,     &Self::useTool,       &Self::useTool,
                                   &Self::useTool,     &Self::movePlacement, &Self::stamp,
                                   &Self::fix,         &Self::fix,           &Self::editScreens,
                                   &Self::spreadNests, &Self::changeLayout};
        (this->*anyOf(kActs))();
    }

private:
    template <typename List>
    const typename List::value_type& anyOf(const List& list) {
        return list[random_.below(static_cast<int>(list.size()))];
    }

    const Map& map() const { return desk_.map(); }
    Cell anywhere() { return anyCell(map().geometry(), random_); }
    Cell near(Cell cell) { return cell + Offset{random_.between(-9, 9), random_.between(-7, 7)}; }
    Screen anyScreen() { return map().geometry().screenOf(anywhere()); }

    void useTool() {
        ToolSettings settings = desk_.settings();
        settings.entityType = anyOf(kNamedTypes).type;
        settings.district = static_cast<DistrictId>(random_.between(1, 2));
        settings.brushSize = random_.between(1, 3);
        desk_.setSettings(settings);
        desk_.setTool(anyOf(allTools()));
        // The second drag moves or copies what the first selected or placed.
        const Cell from = anywhere();
        for (int drags = 2; drags > 0; --drags) {
            const Pointer press{from, random_.percent(25), random_.percent(25)};
            desk_.drag(press, near(from));
        }
        if (random_.percent(30)) {
            desk_.turn(static_cast<Turn>(random_.below(4)));
        } else if (random_.percent(20)) {
            desk_.eraseSelection();
        }
    }

    void movePlacement() {
        desk_.use("place");
        const Cell corner = anywhere();
        desk_.drag({corner}, anywhere());
        const auto all = numbered(map().entities);
        const Cell held = std::next(all.begin(), random_.below(static_cast<int>(all.size())))->second.cell();
        desk_.drag({held}, random_.percent(20) ? held : near(held));
    }

    void stamp() {
        const Cell corner = anywhere();
        const Piece piece = Piece::of(map(), CellRect::spanning(corner, near(corner)));
        random_.percent(50)   ? desk_.stamp(anyOf(allPatterns()))
        : random_.percent(50) ? desk_.stamp(piece)
                              : desk_.paste(piece);
        const Cell from = anywhere();
        desk_.drag({from}, near(from));
    }

    void fix() {
        Baker baked = desk_.bakedForFixing();
        baked.finishProof({});
        if (baked.findings().empty()) {
            return;
        }
        if (random_.percent(10)) {
            desk_.editExactly(
                "Fix all", fixAllErrors(baked, ProblemList::of(desk_.document(), {}).newOpenings, {}).patch);
        } else if (const std::vector<ProposedFix> fixes = proposeFixes(baked, anyOf(baked.findings()), {}, 1);
                   !fixes.empty()) {
            desk_.editExactly("Fix", anyOf(fixes).patch);
        }
    }

    void editScreens() {
        const std::array screens{anyScreen(), anyScreen()};
        desk_.edit("Screens",
                   editingScreens(map(), screens, random_.percent(80) ? clearingScreen : fillingScreen));
    }

    void spreadNests() {
        const Cell corner = anywhere();
        desk_.select(Piece::of(map(), CellRect::around(corner, 20)));
        const Reach& reach = desk_.document().baked().reach();
        desk_.edit(
            "Nests",
            random_.percent(50)
                ? spreadingNests(
                      map(), reach, desk_.selectedNests(),
                      Piece::of(map(), CellRect::around(corner, 12).within(map().geometry().cells())).cells())
                : movingNestsToFloor(map(), reach, desk_.selectedNests()));
    }

    void changeLayout() {
        const Screen screen = anyScreen();
        if (map().profile.hasFixedShape || random_.percent(50)) {
            const std::array others{anyScreen()};
            desk_.edit("Link", linkingScreens(map(), screen, others, anyOf(kFlips).flip));
        } else if (const auto after =
                       map().geometry().screenCount.area() < 12
                           ? withScreensAdded(map(), screen, anyOf(kCompassOrder))
                           : withScreensRemoved(map(), screen, static_cast<Line>(random_.below(2)))) {
            desk_.edit("Resize", Patch::between(map(), *after));
        }
    }

    Random random_;
    Desk desk_;
};

void requireSymmetryKept(const Profile& profile, int acts) {
    const Symmetry symmetry =
        GENERATE(Symmetry::MirrorX, Symmetry::MirrorY, Symmetry::MirrorBoth, Symmetry::HalfTurn);
    const auto seed = static_cast<Seed>(symmetry);
    const Geometry geometry =
        profile.hasFixedShape ? profile.geometry : Geometry{{3, 3}, {9, 7}, seed % 2 == 0};
    SymmetricDesigner designer(symmetricWorld(generateMap(profile, geometry, seed, DoorLayout::Sealed),
                                              symmetry, seed, DoorLayout::Random),
                               seed);
    for (int act = 0; act < acts; ++act) {
        designer.act();
        const Document& document = designer.desk().document();
        CAPTURE(toString(symmetry), profile.name, act, document.history().steps().back().label);
        REQUIRE_THAT(brokenSymmetryOf(document.map()), IsEmpty());
        REQUIRE(std::ranges::count(document.baked().findings(), FindingCode::Asymmetry, &Finding::code) == 0);
    }
    CHECK(std::ssize(designer.desk().document().history().steps()) > acts / 2);
}

} // namespace

TEST_CASE("Any series of edits and fixes keeps the symmetry and the links of a town") {
    requireSymmetryKept(kTankCombat, 30);
}

TEST_CASE("Any series of edits and fixes keeps the symmetry and the links of a small town") {
    requireSymmetryKept(kTankCombat4x4, 50);
}

TEST_CASE("Any series of edits and fixes keeps the symmetry and the links of a dungeon") {
    requireSymmetryKept(kRooms, 120);
}

TEST_CASE(
    "The cost at the pointer counts every copy, and Ctrl or the switch holds the symmetry off for one edit") {
    Desk desk(symmetricTown(Symmetry::MirrorBoth), "door");
    desk.move({{25, 14}});
    CHECK(desk.cost().value().change == 8);
    desk.move({.cell = {25, 14}, .isAlone = true});
    CHECK(desk.cost().value().change == 2);

    desk.setHeldOff(true);
    desk.click({25, 14});
    CHECK(desk.lastStep().walls().size() == 2);
    desk.click({27, 14});
    CHECK(desk.lastStep().walls().size() == 8);
}

TEST_CASE("Many nests are selected with a rectangle, and move together with their copies") {
    Desk desk(symmetricTown(Symmetry::MirrorBoth), "place");
    desk.drag({{2, 2}}, {55, 14});
    REQUIRE(desk.selectedNests().size() == 3);
    desk.drag({{30, 13}}, {31, 9});
    CHECK(toString(desk.lastStep()) == "12 nests moved");
    CHECK(desk.map().nests().at(0) == Cell{11, 9});
    CHECK(desk.map().nests().at(3) == Cell{148, 110});
}

TEST_CASE("A stamp paints again and again, and a drag lays copies edge to edge") {
    Desk desk(drawnMap(std::vector<std::string>(3, "........"), {8, 3}));
    desk.stamp(Piece::of(drawnMap({"#."}, {2, 1}).terrain.tiles()));
    desk.click({1, 0});
    desk.press({{2, 2}});
    desk.move({{3, 2}});
    desk.move({{6, 2}});
    desk.release();
    desk.cancel();
    desk.click({7, 1});
    CHECK(rowsOf(desk.map().terrain.tiles()) == std::vector<std::string>{"#.......", ".......#", ".#.#.#.."});
    CHECK(desk.document().history().steps().size() == 3);
}

TEST_CASE("Over the cap, Fix All narrows the opening just made and closes no other door") {
    Desk desk(symmetricTown(Symmetry::None));
    const CellRect erased{{32, 53}, {26, 14}};
    desk.edit("Erase",
              Patch::painting(desk.map().terrain, Piece::of(desk.map(), erased).cells(), Tile::Open));
    const ProblemList problems = ProblemList::of(desk.document(), {});
    Baker baked = desk.bakedForFixing();
    CHECK(fixesToOffer(baked, problems.newOpenings.value(), problems.newOpenings, {}).at(0).title ==
          "Narrow the new opening");
    const FixAllResult result = fixAllErrors(baked, problems.newOpenings, {});
    CHECK(baked.tables().edgePointCount() == 254);
    for (const CellChange& change : result.patch.walls()) {
        CHECK_THAT(erased, Includes(change.cell));
    }
}

TEST_CASE("Sealed rooms are one row that marks nothing, and a filter finds what is under it") {
    const Desk desk(generateBareMap(kTankCombat, kTankCombat.geometry, 1, DoorLayout::Sealed));
    const ProblemList problems = ProblemList::of(desk.document(), {});
    REQUIRE(problems.causes.size() == 1);
    CHECK_THAT(problems.marked().at(0)->message, StartsWith("63 of 64 rooms are yet to be joined"));
    CHECK_THAT(problems.marked().at(0)->cells, IsEmpty());
    CHECK(problems.matching("WARNING nest-cut").causes.size() == 63);
}

TEST_CASE("Chosen findings are fixed together by the chosen fix, and the others stay") {
    Baker baked(drawnMap({".........", "#########", ".#.#.#..#"}, {9, 3}));
    const std::vector<Finding> pockets = baked.findings();
    REQUIRE(pockets.size() == 4);
    fixChosen(baked, std::span(pockets).subspan(1, 2), "Fill the pocket", {});
    CHECK(rowsOf(baked.map().terrain.tiles()).back() == ".#####..#");
}
