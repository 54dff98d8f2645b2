#include "bake/base/wording.h"
#include "bake/edits/generate/dungeon_generator.h"
#include "bake/edits/generate/generator.h"
#include "bake/edits/generate/symmetric_world.h"
#include "bake/map/spares.h"
#include "cli/arguments.h"
#include "cli/outputs.h"

#include <fmt/core.h>

#include <filesystem>

namespace mapkiln {

namespace {

class New final : public Command {
public:
    Help help() const override {
        return {"new", "Generate a playable map", "mapkiln new world.kiln.json --seed 7"};
    }

    std::vector<Parameter> parameters() override {
        return {{"OUT", "The map to write", &out_},
                {"--profile", "One of " + namesOf(kProfiles) + " (default: the first)", &profile_, "NAME"},
                {"--seed", "Which world to generate (default: 1)", &seed_, "N"},
                {"--doors", "One of " + namesOf(kDoorChoices) + " (default: the first)", &doors_, "LAYOUT"},
                {"--symmetry",
                 "One of " + namesOf(kSymmetries) + ", which later edits and fixes keep (default: the first)",
                 &symmetry_, "KIND"},
                {"--bare", "Leave the inside of each screen empty", &bare_},
                {"--empty", "No walls at all", &empty_},
                {"--screen", "For rooms: the size of a screen (default: 17x9)", &screen_, "WxH"},
                {"--screens", "For rooms: how many screens (default: 2x2)", &screens_, "WxH"},
                {"--wrap", "For rooms: the world wraps", &wraps_},
                {"--dungeon",
                 "For rooms: add keys, locks, stairs and a goal, and prove them (default: 4x3 screens)",
                 &isDungeon_},
                {"--switches", "With --dungeon: also add a crystal, and a door that shuts", &hasSwitches_},
                {"--force", "Replace OUT if it exists", &force_}};
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const bool isShaped = !screen_.empty() || !screens_.empty();
        const Profile profile =
            profile_.empty() ? (isShaped || isDungeon_ ? kRooms : kTankCombat) : parseProfile(profile_);
        if (isShaped && profile.hasFixedShape) {
            throw UsageError(fmt::format("a {} world has a fixed shape; --screen and --screens are for rooms",
                                         profile.name));
        }
        const Geometry geometry = shapeOf(profile);
        checkDungeonOptions(profile, geometry);
        const Seed seed = parseSeed(seed_);
        const DoorLayout doors = doorLayout();
        const Symmetry symmetry = chosenSymmetry();
        const FileContents existing = contentsOf(out_);
        if (!force_ && existing && !existing->empty()) {
            throw UsageError(fmt::format("{} exists already; --force replaces it", toUtf8(out_)));
        }
        files.allowReplacing(out_, existing);
        const MapOutput output(files, out_);
        const WorldContents contents = empty_  ? WorldContents::Empty
                                       : bare_ ? WorldContents::Bare
                                               : WorldContents::Generated;
        const Map map = isDungeon_ ? generateDungeon(geometry, seed, dungeonKind())
                                   : newWorld(profile, geometry, contents, seed, doors, symmetry);
        output.save(map, console);
        console.err << fmt::format("wrote {}: {}, {} screens of {}\n", toUtf8(out_), profile.name,
                                   toString(geometry.screenCount), toString(geometry.screenSize));
        if (const std::string spares = describeSpareNests(map); !spares.empty()) {
            console.err << fmt::format("note: {}; see the middle of the world\n", spares);
        }
        return ExitStatus::Fine;
    }

private:
    DungeonKind dungeonKind() const {
        return hasSwitches_ ? DungeonKind::KeysAndSwitches : DungeonKind::Keys;
    }

    void checkDungeonOptions(const Profile& profile, const Geometry& geometry) const {
        if (!isDungeon_) {
            if (hasSwitches_) {
                throw UsageError("--switches is for --dungeon");
            }
            return;
        }
        if (profile.player != Player::Walker || empty_ || bare_ || !doors_.empty()) {
            throw UsageError("--dungeon is for rooms, and cannot be used with --doors, --bare or --empty");
        }
        if (const std::optional<std::string> refusal = whyNoDungeonFits(geometry, dungeonKind())) {
            throw UsageError(*refusal);
        }
    }

    DoorLayout doorLayout() const {
        if (empty_ && (bare_ || !doors_.empty())) {
            throw UsageError("--empty has no walls, so it cannot be used with --doors or --bare");
        }
        const DoorChoice* choice = doors_.empty() ? kDoorChoices.data() : findNamed(kDoorChoices, doors_);
        if (choice == nullptr) {
            throw UsageError(fmt::format("--doors takes {}, not '{}'", namesOf(kDoorChoices), doors_));
        }
        return choice->layout;
    }

    Symmetry chosenSymmetry() const {
        const SymmetryInfo* info = findNamed(kSymmetries, symmetry_);
        if (info == nullptr) {
            throw UsageError(fmt::format("--symmetry takes {}, not '{}'", namesOf(kSymmetries), symmetry_));
        }
        if (isDungeon_ && info->symmetry != Symmetry::None) {
            throw UsageError(
                "a generated dungeon has no symmetry, so --dungeon cannot be used with --symmetry");
        }
        return info->symmetry;
    }

    Geometry shapeOf(const Profile& profile) const {
        Geometry geometry = profile.geometry;
        geometry.screenCount = isDungeon_ ? kDefaultDungeonScreens : geometry.screenCount;
        geometry.wraps = geometry.wraps || wraps_;
        geometry.screenSize = screen_.empty() ? geometry.screenSize : parseSize(screen_, "--screen");
        geometry.screenCount = screens_.empty() ? geometry.screenCount : parseSize(screens_, "--screens");
        if (!empty_ && std::min(geometry.screenSize.width, geometry.screenSize.height) < kMinGeneratedSide) {
            throw UsageError(fmt::format(
                "a generated screen needs sides of at least {}; --empty takes any size", kMinGeneratedSide));
        }
        return geometry;
    }

    std::filesystem::path out_;
    std::string profile_;
    std::string seed_ = "1";
    std::string screen_;
    std::string screens_;
    std::string doors_;
    std::string symmetry_ = "none";
    bool bare_ = false;
    bool empty_ = false;
    bool wraps_ = false;
    bool isDungeon_ = false;
    bool hasSwitches_ = false;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Command> newCommand() {
    return std::make_unique<New>();
}

} // namespace mapkiln
