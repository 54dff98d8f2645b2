#include "editor/core/files/conflicts.h"
#include "formats/maps/map_format.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

#include <set>
#include <utility>

using namespace mapkiln;

namespace {

/// One file, an editor that has it open, and other programs that write it too. Each edit by either walls a
/// cell that no other edit does, so the walls of a version tell whose work it holds.
class SharedFile {
public:
    SharedFile(std::uint32_t seed, const std::string& name)
        : random_(seed), name_("work/" + name), path_(scratch_ / name_) {
        writeOutside(document_.map());
        document_.open(DiskVersion::of(readFile(path_)));
    }

    void act() {
        constexpr std::array kActs{
            &SharedFile::edit, &SharedFile::edit, &SharedFile::changeOutside, &SharedFile::followDisk,
            &SharedFile::save, &SharedFile::save, &SharedFile::autosave,      &SharedFile::crashAndRecover};
        (this->*kActs[random_.below(kActs.size())])();
    }

    /// How often each kind of thing has happened, to show that the run was not idle.
    const std::map<std::string, int>& counts() const { return counts_; }

private:
    Cell nextCell() {
        ++edits_;
        return {edits_ % 32, edits_ / 32};
    }

    static std::set<Cell> wallsOf(const Map& map) {
        std::set<Cell> walls;
        for (const Cell cell : map.geometry().cells()) {
            if (map.terrain.isWall(cell)) {
                walls.insert(cell);
            }
        }
        return walls;
    }

    static bool holds(const Map& map, const std::set<Cell>& walls) {
        return std::all_of(walls.begin(), walls.end(), [&](Cell cell) { return map.terrain.isWall(cell); });
    }

    Map mapIn(const std::string& bytes) const { return importMap({path_, bytes}).map; }

    void requireEditsKept() {
        REQUIRE(holds(document_.map(), unsaved_));
        // An edit that a version on disk has turned out to hold is no longer the editor's alone.
        std::erase_if(unsaved_, [&](Cell cell) {
            return document_.base() && document_.base()->import.map.terrain.isWall(cell);
        });
    }

    void edit() {
        const Cell cell = nextCell();
        document_.edit("Paint", changing(cell, Tile::Wall));
        unsaved_.insert(cell);
    }

    void writeOutside(const Map& map, bool addsLayer = false) {
        const std::string bytes = formatToWrite(path_).write(map);
        onDisk_ = addsLayer ? withExtraLayer(bytes) : bytes;
        scratch_.write(name_, *onDisk_);
        branches_.push_back(map);
    }

    void changeOutside() {
        const int kind = random_.below(10);
        if (kind < 3) {
            // Switching branches removes the folder, and may bring it back with an older version.
            std::filesystem::remove_all(path_.parent_path());
            std::filesystem::create_directory(path_.parent_path());
            onDisk_.reset();
            if (kind > 0) {
                writeOutside(Map(branches_[random_.below(static_cast<int>(branches_.size()))]));
            }
        } else {
            writeOutside(walled(onDisk_ ? mapIn(*onDisk_) : branches_.back(), nextCell()),
                         kind == 3 && name_.ends_with(".tmx"));
        }
    }

    void whileAsking() {
        if (random_.percent(40)) {
            changeOutside();
            ++counts_["changed during a question"];
        }
    }

    void followDisk() {
        follower_.follow(document_, [&](const Merge* merge) {
            whileAsking();
            const auto choice = std::array{ReloadChoice::Keep, ReloadChoice::Reload,
                                           ReloadChoice::Merge}[random_.below(merge != nullptr ? 3 : 2)];
            if (choice == ReloadChoice::Reload) {
                unsaved_.clear();
            }
            ++counts_["asked about reloading"];
            return choice;
        });
        REQUIRE(contentsOf(path_) == onDisk_);
        requireEditsKept();
    }

    void save() {
        FileContents givenUp;
        const WriteOutcome outcome =
            saveDocument(document_, path_, [&](const WriteConflict& conflict, const Merge* merge) {
                REQUIRE(conflict.found().bytes == onDisk_);
                const auto choice = std::array{WriteChoice::Cancel, WriteChoice::Overwrite,
                                               WriteChoice::Merge}[random_.below(merge != nullptr ? 3 : 2)];
                if (choice == WriteChoice::Overwrite) {
                    givenUp = conflict.found().bytes;
                }
                ++counts_[choice == WriteChoice::Merge ? "merged on saving" : "asked about saving"];
                whileAsking();
                return choice;
            });
        requireEditsKept();
        if (outcome != WriteOutcome::Written) {
            REQUIRE(contentsOf(path_) == onDisk_);
            return;
        }
        const FileContents replaced = std::exchange(onDisk_, contentsOf(path_));
        REQUIRE(mapIn(*onDisk_) == document_.map());
        if (replaced && replaced != givenUp) {
            REQUIRE(holds(document_.map(), wallsOf(mapIn(*replaced))));
            REQUIRE_THAT(*replaced, !Contains("Flowers"));
            ++counts_["replaced with nothing lost"];
        }
        unsaved_.clear();
    }

    void autosave() {
        autosave_.write(document_.unsavedWork());
        autosaved_ = unsaved_;
    }

    void crashAndRecover() {
        if (autosave_.exists()) {
            follower_ = {};
            document_.recover(autosave_.read());
            unsaved_ = autosaved_;
            requireEditsKept();
            ++counts_["recovered"];
        }
    }

    Random random_;
    TempFolder scratch_;
    std::string name_;
    std::filesystem::path path_;
    Document document_{makeMap(kRooms, Terrain({{2, 2}, {16, 12}, false}))};
    DiskFollower follower_;
    Autosave autosave_{scratch_ / "recovery"};

    int edits_ = 0;
    FileContents onDisk_;
    std::vector<Map> branches_;
    /// The editor's edits that no file has, and those of them in the recovery copy.
    std::set<Cell> unsaved_;
    std::set<Cell> autosaved_;
    std::map<std::string, int> counts_;
};

} // namespace

TEST_CASE(
    "Among outside edits, reloads, questions, crashes and saves, no version is lost without a question") {
    const std::string name = GENERATE("map.kiln.json", "map.tmx");
    std::map<std::string, int> counts;
    for (std::uint32_t seed = 1; seed <= 12; ++seed) {
        SharedFile file(seed, name);
        for (int act = 0; act < 100; ++act) {
            CAPTURE(name, seed, act);
            file.act();
        }
        for (const auto& [what, count] : file.counts()) {
            counts[what] += count;
        }
    }
    CHECK(counts.size() == 6);
    for (const auto& [what, count] : counts) {
        CAPTURE(what);
        CHECK(count >= 10);
    }
}

TEST_CASE("A reload is a step of the history") {
    const TempFolder scratch;
    saveMap(twoDoors(), scratch / "a.kiln.json");
    Document document(twoDoors());
    document.open(DiskVersion::of(readFile(scratch / "a.kiln.json")));
    const Map other = generateMap(kRooms, kRooms.geometry, 1);
    saveMap(other, scratch / "a.kiln.json");
    CHECK(DiskFollower().follow(document, {}) == DiskEvent::Reloaded);
    CHECK(document.map() == other);
    CHECK(!document.isModified());
    document.undo();
    CHECK(document.map() == twoDoors());
    CHECK(document.isModified());
}

TEST_CASE("Work recovered from a copy that has no base is not saved over its file unasked") {
    const TempFolder scratch;
    saveMap(walled(twoDoors(), {5, 5}), scratch / "a.kiln.json");
    Document document(twoDoors());
    document.recover({twoDoors(), scratch / "a.kiln.json", std::nullopt});
    CHECK(document.isModified());
    CHECK_THROWS_AS(document.saveAs(document.path()), WriteConflict);
}
