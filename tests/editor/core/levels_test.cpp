#include "bake/world/absent_levels.h"
#include "editor/core/files/conflicts.h"
#include "formats/import/source_cache.h"
#include "formats/native/kiln_json.h"
#include "tests/support/small_game.h"
#include "tests/support/sources.h"

#include <fmt/format.h>

using namespace mapkiln;

namespace {

/// What the user has put into the world, by level and cell.
struct Work {
    std::map<std::pair<std::string, Cell>, int> heights;
    std::map<std::string, std::pair<std::string, Cell>> notes;

    std::string text() const {
        std::string lines;
        for (const auto& [place, height] : heights) {
            lines += fmt::format("{} {}: {}\n", place.first, toString(place.second), height);
        }
        for (const auto& [id, place] : notes) {
            lines += fmt::format("{}: {} {}\n", id, place.first, toString(place.second));
        }
        return lines;
    }
};

/// A linked Tiled world that changes under an open document, beside a plain record of what should be where.
class ChangingWorld {
public:
    explicit ChangingWorld(Seed seed) : random_(seed) {
        for (int count = 0; count < 3; ++count) {
            addLevel();
        }
        writeWorld();
        REQUIRE(mapkilnCommand({"link", scratch_ / "maps/g.world", "-o", path_, "--layer", "Walls"}).status ==
                0);
        document_->open(DiskVersion::of(readFile(path_)));
    }

    void act() {
        constexpr std::array kActs{
            &ChangingWorld::edit,         &ChangingWorld::edit,       &ChangingWorld::edit,
            &ChangingWorld::undoOrRedo,   &ChangingWorld::undoOrRedo, &ChangingWorld::followChange,
            &ChangingWorld::followChange, &ChangingWorld::rename,     &ChangingWorld::crash,
            &ChangingWorld::merge,        &ChangingWorld::save};
        const int choice = random_.below(kActs.size());
        CAPTURE(choice);
        (this->*kActs[choice])();
        requireAllInPlace();
    }

private:
    /// Walls are painted only in this corner of a level, which no resizing cuts off.
    static constexpr CellRect kCorner{{0, 0}, {3, 3}};

    struct Level {
        Size size{5, 5};
        std::set<Cell> written = {};
        std::set<Cell> shown = {};
    };

    struct Step {
        Work before;
        Work after;
        std::optional<std::pair<std::string, Cell>> toggled = {};
    };

    const Map& map() const { return document_->map(); }
    const PackedLevel* packed(const std::string& name) const {
        return map().settings.packing.find({LevelId::Kind::File, "maps/" + name, ""});
    }
    std::string anyPresent() { return present_[random_.below(static_cast<int>(present_.size()))]; }
    Cell anyCellIn(Size size) { return {random_.below(size.width), random_.below(size.height)}; }
    /// Levels in different folders share their files' names.
    std::string newName() { return fmt::format("{}/level.tmx", ++names_); }

    void writeLevel(const std::string& name) {
        const Level& level = levels_[name];
        std::vector<int> tiles;
        for (const Cell cell : CellRect{{0, 0}, level.size}) {
            tiles.push_back(level.written.contains(cell) || cell == Cell{3, 3} ? 1 : 0);
        }
        scratch_.write("maps/" + name, tmxOf(level.size, csvLayerOf("Walls", level.size,
                                                                    fmt::to_string(fmt::join(tiles, ",")))));
    }

    void writeWorld() {
        std::vector<std::string> entries;
        int x = 0;
        for (const std::string& name : present_) {
            entries.push_back(fmt::format(R"({{"fileName": "{}", "x": {}, "y": {}}})", name, 16 * x,
                                          16 * random_.below(2)));
            x += levels_[name].size.width + random_.below(2);
        }
        scratch_.write("maps/g.world", fmt::format(R"({{"maps": [{}]}})", fmt::join(entries, ",")));
    }

    void addLevel() { writeLevel(present_.emplace_back(newName())); }

    void changeSources() {
        const std::string name = anyPresent();
        const std::string known =
            std::next(levels_.begin(), random_.below(static_cast<int>(levels_.size())))->first;
        switch (random_.below(5)) {
        case 0: addLevel(); break;
        case 1:
            std::erase_if(present_, [&, isLast = present_.size() == 1](const std::string& any) {
                return any == name && !isLast;
            });
            break;
        case 2:
            if (std::ranges::count(present_, known) == 0 &&
                std::filesystem::exists(scratch_ / ("maps/" + known))) {
                present_.insert(present_.begin(), known);
            }
            break;
        case 3: std::rotate(present_.begin(), present_.end() - 1, present_.end()); break;
        default: levels_[name].size = {random_.between(4, 7), random_.between(4, 7)}; writeLevel(name);
        }
        writeWorld();
    }

    void follow() {
        follower_.follow(*document_, [](const Merge* /*merge*/) { return ReloadChoice::Merge; });
    }
    void followChange() {
        changeSources();
        follow();
    }

    /// The document must have made a step, unless nothing changed.
    void record(Step step) {
        if (step.toggled || step.before.text() != step.after.text()) {
            steps_.resize(position_++);
            steps_.push_back(std::move(step));
        }
        REQUIRE(document_->history().position() == position_);
    }

    void toggle(const std::pair<std::string, Cell>& place) {
        std::set<Cell>& walls = levels_[place.first].shown;
        if (walls.erase(place.second) == 0) {
            walls.insert(place.second);
        }
    }

    void edit() {
        const std::string name = anyPresent();
        const int kind = random_.below(3);
        const Cell own = anyCellIn(kind == 0 ? kCorner.size : levels_[name].size);
        const Cell cell = packed(name)->worldCell(own);
        Step step{work_, {}};
        Map after = map();
        if (kind == 0) {
            after.terrain.set(cell, inverted(map().terrain[cell]));
            toggle(step.toggled.emplace(name, own));
        } else if (kind == 1) {
            after.setValue(MapLayer::Heights, cell,
                           static_cast<CellValue>(work_.heights[{name, own}] = random_.between(1, 20)));
        } else {
            const std::string id = fmt::format("note {}", ++names_);
            after.entities[id] = Entity(EntityType::Note, {cell});
            work_.notes[id] = {name, own};
        }
        document_->edit("Edit", Patch::between(map(), after));
        step.after = work_;
        record(step);
    }

    void undoOrRedo() {
        const bool undoes = random_.percent(60);
        if (undoes ? position_ == 0 : position_ == steps_.size()) {
            return;
        }
        const Step& step = steps_[undoes ? --position_ : position_++];
        document_->moveInHistory(position_);
        work_ = undoes ? step.before : step.after;
        if (step.toggled) {
            toggle(*step.toggled);
        }
    }

    void rename() {
        const std::string from = anyPresent();
        if (levels_[from].shown != levels_[from].written) {
            return;
        }
        const std::string to = *std::ranges::find(present_, from) = newName();
        levels_[to] = levels_[from];
        writeLevel(to);
        std::filesystem::remove(scratch_ / ("maps/" + from));
        writeWorld();
        follow();
        requireAllInPlace();

        Step step{work_, {}};
        work_.heights.clear();
        for (const auto& [place, height] : step.before.heights) {
            work_.heights[{place.first == from ? to : place.first, place.second}] = height;
        }
        for (auto& [id, place] : work_.notes) {
            place.first = place.first == from ? to : place.first;
        }
        const LevelId old(LevelId::Kind::File, "maps/" + from, "");
        document_->edit("Move", Patch::between(map(), withAbsentLevelMoved(map(), *document_->sources(), old,
                                                                           packed(to)->id)));
        step.after = work_;
        record(step);
    }

    void crash() {
        const Autosave copy(scratch_ / "copy");
        copy.write(document_->unsavedWork());
        changeSources();
        document_.emplace(drawnMap({"."}, {1, 1}));
        document_->recover(copy.read());
        steps_.clear();
        position_ = 0;
    }

    /// A teammate adds a note to a level, which may be absent here.
    void merge() {
        const std::string name =
            std::next(levels_.begin(), random_.below(static_cast<int>(levels_.size())))->first;
        const std::string id = fmt::format("theirs {}", ++names_);
        LinkFile theirs = *linkFileIn(readFile(path_));
        theirs.edits.holdings.entities[id] =
            PlacedEntity(EntityType::Note, {{{LevelId::Kind::File, "maps/" + name, name}, {1, 1}}});
        const std::string base = scratch_.write(
            "base.kiln.json",
            R"({"format": "mapkiln-map", "version": 3, "link": {"sources": ["maps/g.world"]}})");
        theirs.link = linkFileIn(readFile(base))->link;
        std::erase_if(theirs.edits.holdings.entities,
                      [&](const auto& entry) { return entry.first != EntityId(id); });
        theirs.edits.holdings.cells = {};
        REQUIRE_THAT(mapkilnCommand({"merge", base, path_,
                                     scratch_.write("theirs.kiln.json", writeLinkFile(theirs)), "-o", path_})
                         .out,
                     IsEmpty());
        follow();
        Step step{work_, {}};
        work_.notes[id] = {name, {1, 1}};
        step.after = work_;
        record(step);
    }

    void save() {
        if (std::ranges::any_of(levels_, [&](const auto& entry) {
                return packed(entry.first) == nullptr && entry.second.shown != entry.second.written;
            })) {
            CHECK_THROWS_AS(document_->requireRoomForAbsent(path_), FileError);
            return;
        }
        writeWallsBack(*document_, {});
        document_->saveAs(path_);
        for (auto& [name, level] : levels_) {
            if (level.written = level.shown; std::filesystem::exists(scratch_ / ("maps/" + name))) {
                const Map alone = loadMap(scratch_ / ("maps/" + name));
                REQUIRE(wallsIn(alone, {{}, alone.geometry().cells()}) == level.shown);
            }
        }
        REQUIRE(workIn(loadMap(path_)).text() == work_.text());
    }

    static std::set<Cell> wallsIn(const Map& map, const PackedLevel& level) {
        std::set<Cell> walls;
        for (const Cell own : kCorner) {
            if (map.terrain.isWall(level.worldCell(own))) {
                walls.insert(own);
            }
        }
        return walls;
    }

    /// From the grid, and from what is kept beside it.
    static Work workIn(const Map& map) {
        const auto placeOf = [](const Place& place) {
            return std::pair(place.level.text().substr(std::size("maps")), place.cell);
        };
        Work work;
        for (const Cell cell : map.geometry().cells()) {
            if (map.heights[cell] > 0) {
                work.heights[placeOf(map.settings.packing.placeOf(cell))] = map.heights[cell];
            }
        }
        for (const auto& [id, entity] : named(map.entities)) {
            work.notes[id.name()] = placeOf(map.settings.packing.placeOf(entity.cell()));
        }
        for (const auto& [level, changes] : map.settings.absent.cells[MapLayer::Heights]) {
            for (const CellChange& change : changes) {
                work.heights[placeOf({level, change.cell})] = change.after;
            }
        }
        for (const auto& [id, entity] : map.settings.absent.entities) {
            work.notes[id.name()] = placeOf(entity.cell());
        }
        return work;
    }

    void requireAllInPlace() const {
        REQUIRE(workIn(map()).text() == work_.text());
        for (const std::string& name : present_) {
            CAPTURE(name);
            REQUIRE(wallsIn(map(), *packed(name)) == levels_.at(name).shown);
        }
        std::set<std::string> reported;
        for (const AbsentLevel& level : absentLevelsOf(map())) {
            reported.insert(level.id.text());
        }
        for (const auto& [place, height] : work_.heights) {
            if (const PackedLevel* level = packed(place.first); level == nullptr) {
                REQUIRE_THAT(reported, Includes("maps/" + place.first));
            } else if (level->area.contains(level->worldCell(place.second))) {
                REQUIRE(int{map().heights[level->worldCell(place.second)]} == height);
            }
        }
    }

    TempFolder scratch_;
    std::string path_ = scratch_ / "game.kiln.json";
    Random random_;
    int names_ = 0;
    std::map<std::string, Level> levels_;
    std::vector<std::string> present_;
    Work work_;
    std::vector<Step> steps_;
    std::size_t position_ = 0;
    std::optional<Document> document_{drawnMap({"."}, {1, 1})};
    DiskFollower follower_;
};

} // namespace

TEST_CASE("As levels come, go, move and change size, no work changes level or vanishes") {
    for (Seed seed = 1; seed <= 12; ++seed) {
        ChangingWorld world(seed);
        for (int act = 0; act < 80; ++act) {
            CAPTURE(seed, act);
            world.act();
        }
    }
}

TEST_CASE("After an imported world is reloaded with its levels swapped, Undo brings an edit back to its own "
          "level") {
    const TempFolder scratch;
    const std::string right = tmxOf({3, 1}, csvLayerOf("Walls", {3, 1}, "1,1,0"));
    scratch.write("a.tmx", tmxOf({3, 1}, csvLayerOf("Walls", {3, 1}, "0,0,1")));
    scratch.write("b.tmx", right);
    const auto place = [&](int a, int b) {
        return scratch.write(
            "g.world",
            fmt::format(
                R"({{"maps": [{{"fileName": "a.tmx", "x": {}, "y": 0}}, {{"fileName": "b.tmx", "x": {}, "y": 0}}]}})",
                a, b));
    };
    Document document(drawnMap({"."}, {1, 1}));
    document.open(DiskVersion::of(readFile(place(0, 48))));
    document.edit("Paint", changing({0, 0}, Tile::Wall));
    place(48, 0);
    DiskFollower().follow(document, [](const Merge* /*merge*/) { return ReloadChoice::Reload; });
    CHECK(rowsOf(document.map().unpaddedTiles()).front() == "##...#");
    document.undo();
    writeWallsBack(document, {});
    CHECK_THAT(readFile(scratch / "a.tmx").bytes, Contains("1,0,1"));
    CHECK(readFile(scratch / "b.tmx").bytes == right);
}

TEST_CASE("A document follows a folder as maps come and go, and parses only the map that was saved") {
    const SmallGame game;
    game.addMap("b", {"..."}, doorAt({2, 0}, "a", {0, 0}));
    game.addMap("c", {".."});
    game.link({"--start", "b:0,0"}, {kDoorRule});
    Document document(drawnMap({"."}, {1, 1}));
    document.open(DiskVersion::of(readFile(game.path())));
    const auto cellNamed = [&](const char* name) {
        return document.map().settings.packing.cellNamed(name).value();
    };
    document.edit("Paint", changing(cellNamed("c.tmx:1,0"), Tile::Wall));
    const auto mapsParsed = [&] {
        const auto keep = [](const Merge* /*merge*/) { return ReloadChoice::Keep; };
        CHECK(DiskFollower().follow(document, keep) == DiskEvent::Merged);
        CHECK(document.map().terrain.isWall(cellNamed("c.tmx:1,0")));
        return document.base()->options.cache->sourcesRead();
    };

    game.addMap("a", {"...."});
    CHECK(mapsParsed() == 1);
    CHECK(document.map().entities.at("b.tmx:door 2,0").to() == cellNamed("a.tmx:0,0"));
    game.addMap("a", {"...#"});
    CHECK(mapsParsed() == 1);
    CHECK(document.map().terrain.isWall(cellNamed("a.tmx:3,0")));
    std::filesystem::remove(game.folder / "maps/a.tmx");
    CHECK(mapsParsed() == 0);
    CHECK(document.map().entities.at("b.tmx:door 2,0").isBroken());
}
