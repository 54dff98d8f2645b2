#include "bake/edits/compare/difference.h"
#include "bake/overlays/palette.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "formats/reports/map_picture.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class Diff final : public Command {
public:
    Help help() const override {
        return {"diff", "List what differs between two maps",
                "mapkiln diff old.kiln.json new.kiln.json --png changes.png"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"B", "The map to compare A with", &other_},
                          {"--png", "Also draw the changes", &png_, "OUT.png"}},
                         "A");
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Map before = map_.load(console, files).map;
        const Map after = map_.load(other_, console, files).map;
        if (!png_.empty()) {
            checkPngOutput(files, png_);
        }
        const Difference difference = differenceOf(before, after);
        printCells(difference.walls, after, console.out);
        for (const std::string& setting : difference.settings) {
            console.out << setting << '\n';
        }
        for (const auto& [what, findings] :
             {std::pair("gone", &difference.findingsGone), std::pair("new", &difference.findingsNew)}) {
            for (const Finding& finding : *findings) {
                console.out << fmt::format("{} {}: {} [{}]\n", what, toString(finding.severity),
                                           finding.message, toString(finding.code));
            }
        }
        if (!png_.empty()) {
            draw(after, difference.walls, console, files);
        }
        return difference.empty() ? ExitStatus::Fine : ExitStatus::CheckFailed;
    }

private:
    static void printCells(const Patch& walls, const Map& map, std::ostream& out) {
        for (auto& [part, changes] : changesByPart(walls.walls(), map)) {
            Patch patch;
            patch.cells[MapLayer::Walls] = std::move(changes);
            out << fmt::format("{}: {}\n", part, toString(patch));
            for (const Tile tile : {Tile::Wall, Tile::Open}) {
                std::string cells;
                for (const CellChange& change : patch.walls()) {
                    cells += change.newTile() == tile ? fmt::format(" {}", toString(change.cell)) : "";
                }
                out << (cells.empty()
                            ? ""
                            : fmt::format("  {}:{}\n", tile == Tile::Wall ? "walled" : "opened", cells));
            }
        }
    }

    void draw(const Map& map, const Patch& walls, const Console& console, FileStore& files) const {
        Drawing drawing(map.geometry());
        for (const CellChange& change : walls.walls()) {
            drawing.tints[change.cell] = change.newTile() == Tile::Wall ? kOrange : kBlue;
        }
        files.write({png_, OutputKind::Other, pngOf(map, drawing, std::min(8, maxScaleFor(map.geometry())))});
        console.err << fmt::format("wrote {}: new walls are orange, and opened cells blue\n", toUtf8(png_));
    }

    MapArgument map_;
    std::filesystem::path other_;
    std::filesystem::path png_;
};

} // namespace

std::unique_ptr<Command> diffCommand() {
    return std::make_unique<Diff>();
}

} // namespace mapkiln
