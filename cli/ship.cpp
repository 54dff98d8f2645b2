#include "formats/ship/ship.h"

#include "cli/arguments.h"
#include "cli/progress_bar.h"
#include "formats/reports/finding_reports.h"
#include "formats/ship/restore.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class Ship final : public Command {
public:
    Help help() const override {
        return {"ship", "Put a map into Tank Combat's folder, with all that the game needs to play it",
                "mapkiln ship world.kiln.json ../tank-combat --set-up"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{.names = "GAME", .help = "The game's folder", .value = &folder_, .isOptional = true},
             {"--set-up", "Make the edits that the game's own files need, keeping the originals", &setsUp_},
             {"--restore", "Return the game's folder to what it was; MAP may be left out", &restores_},
             {"--force", "Ship even if the map has errors", &force_}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        if (restores_ && setsUp_) {
            throw UsageError("give either --set-up or --restore");
        }
        if (restores_) {
            const std::filesystem::path& folder = folder_.empty() ? map_.path() : folder_;
            const std::optional<GameFolder> game = GameFolder::at(folder);
            console.err << restoreGame(files, game ? *game : requireGame(folder));
            return ExitStatus::Fine;
        }
        if (folder_.empty()) {
            throw UsageError("give the game's folder after the map");
        }
        requireGame(folder_);
        const Import import = map_.load(console, files);
        const Baker baked = bakeWithProgress(import.map, console, {});
        console.err << findingLines(baked, baked.findings(), map_.path(), import.source,
                                    console.errHasColour);
        try {
            return deliver(planShipment(baked, {folder_, map_.path().parent_path(), force_}), console, files);
        } catch (const BakeRefused& refusal) {
            console.err << fmt::format("{}: error: nothing was shipped: {}\n", toUtf8(map_.path()),
                                       refusal.what());
            return ExitStatus::CheckFailed;
        }
    }

private:
    ExitStatus deliver(const Shipment& shipment, const Console& console, FileStore& files) const {
        if (!setsUp_ && !shipment.setUp.changes.empty()) {
            console.out << diffOf(shipment.setUp, shipment.game) << std::flush;
            console.err << fmt::format(
                "{}: error: nothing was shipped: {} needs these edits first; --set-up makes them, and "
                "keeps the originals\n",
                toUtf8(folder_), shipment.kind.name);
            return ExitStatus::CheckFailed;
        }
        printNotes(shipment.baked.notes, console);
        console.err << ship(files, shipment);
        console.err << fmt::format("Shipped to {}. Build it with {}.\n", shipment.kind.name,
                                   toUtf8(shipment.game.root / "build.sh"));
        return ExitStatus::Fine;
    }

    MapArgument map_;
    std::filesystem::path folder_;
    bool setsUp_ = false;
    bool restores_ = false;
    bool force_ = false;
};

} // namespace

std::unique_ptr<Command> shipCommand() {
    return std::make_unique<Ship>();
}

} // namespace mapkiln
