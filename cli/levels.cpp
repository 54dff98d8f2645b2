#include "bake/world/absent_levels.h"
#include "cli/arguments.h"
#include "cli/outputs.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// A label, such as a path, is matched before a name, which several levels may share.
std::vector<LevelId> levelsCalled(const std::string& text, const std::vector<LevelId>& levels) {
    std::vector<LevelId> found;
    for (const auto key : {&LevelId::label, &LevelId::name, &LevelId::text}) {
        std::ranges::copy_if(levels, std::back_inserter(found),
                             [&](const LevelId& level) { return (level.*key)() == text; });
        if (!found.empty() && std::ranges::all_of(found, [&](const LevelId& level) {
                return level.label() == found.front().label();
            })) {
            return found;
        }
        found.clear();
    }
    return found;
}

class Levels final : public Command {
public:
    Help help() const override {
        return {"levels", "List a link's levels, and move or discard what it holds for absent ones",
                "mapkiln levels game.kiln.json --move old.tmx --to new.tmx"};
    }

    std::vector<Parameter> parameters() override {
        return {{"MAP", "A linked map, which is changed in place", &path_},
                {"--move", "Give what is held for this absent level to the one that --to names", &moved_,
                 "LEVEL"},
                {"--to", "The level that receives what --move names", &target_, "LEVEL"},
                {"--discard", "Delete what is held for this absent level; give it again for more",
                 &discarded_, "LEVEL"}};
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        if (moved_.empty() != target_.empty()) {
            throw UsageError("--move and --to go together");
        }
        Map map = MapArgument().load(path_, console, files).map;
        if (!map.settings.link) {
            throw FileError(
                path_, "this is not a linked map; mapkiln inspect lists the levels of another tool's file");
        }
        if (!moved_.empty() || !discarded_.values.empty()) {
            const MapOutput output(files, path_, path_);
            map = settled(std::move(map));
            output.save(map, console);
        }
        for (const PackedLevel& level : map.settings.packing.levels()) {
            console.out << fmt::format("{}: {} cells at {}\n", level.id.label(), toString(level.area.size),
                                       toString(level.area.origin));
        }
        for (const AbsentLevel& level : absentLevelsOf(map)) {
            console.out << fmt::format("{}: {}, but the link holds {}\n", level.id.label(),
                                       level.isPresent ? "has no room" : "absent", level.contents);
        }
        return ExitStatus::Fine;
    }

private:
    static std::vector<LevelId> absentCalled(const std::string& text, const Map& map) {
        std::vector<LevelId> absent;
        std::ranges::transform(absentLevelsOf(map), std::back_inserter(absent), &AbsentLevel::id);
        std::vector<LevelId> found = levelsCalled(text, absent);
        if (found.empty()) {
            throw UsageError(fmt::format(
                "'{}' is not one absent level of the link's; mapkiln levels with no option lists them",
                text));
        }
        return found;
    }

    Map settled(Map map) const {
        for (const std::string& text : discarded_.values) {
            for (const LevelId& level : absentCalled(text, map)) {
                map = withAbsentLevelDiscarded(std::move(map), level);
            }
        }
        if (moved_.empty()) {
            return map;
        }
        const Sources sources = Sources::of(map);
        std::vector<LevelId> present;
        std::ranges::transform(sources.packing.levels(), std::back_inserter(present), &PackedLevel::id);
        const std::vector<LevelId> targets = levelsCalled(target_, present);
        if (targets.size() != 1) {
            throw UsageError(fmt::format(
                "'{}' is not one level of the sources; mapkiln levels with no option lists them", target_));
        }
        for (const LevelId& level : absentCalled(moved_, map)) {
            map = withAbsentLevelMoved(std::move(map), sources, level, targets.front());
        }
        return map;
    }

    std::filesystem::path path_;
    std::string moved_;
    std::string target_;
    Repeated discarded_;
};

} // namespace

std::unique_ptr<Command> levelsCommand() {
    return std::make_unique<Levels>();
}

} // namespace mapkiln
