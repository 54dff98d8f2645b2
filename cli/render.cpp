#include "bake/baker/player_routes.h"
#include "bake/base/wording.h"
#include "cli/arguments.h"
#include "cli/outputs.h"
#include "formats/io/text_lines.h"
#include "formats/reports/map_picture.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

class Render final : public Command {
public:
    Help help() const override {
        return {"render", "Draw a map as a PNG, with no display",
                "mapkiln render world.kiln.json -o world.png --overlay chokes --route 1,7:61,37"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with(
            {{"-o,--out", "The picture to write", &out_, "OUT.png", true},
             {"--overlay", "One of " + namesOf(allOverlays()), &overlay_, "NAME"},
             {"--at", "The cell that distance is measured to (default: the first start)", &at_, "X,Y"},
             {"--route", "Draw the game's route between two cells", &route_, "X,Y:X,Y"},
             {"--scale", "Pixels per cell (default: 8)", &scale_, "N"}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        Map map = map_.load(console, files).map;
        checkPngOutput(files, out_);
        const Baker baked(std::move(map));
        const int max = maxScaleFor(baked.map().geometry());
        const int scale = parseNumber(scale_, "--scale", 1, max);
        Drawing drawing = overlayOf(baked);
        const bool hasRoute = route_.empty() || addRoute(baked, drawing, console);

        files.write({out_, OutputKind::Other, pngOf(baked.map(), drawing, scale)});
        for (const auto& [colour, meaning] : drawing.legend) {
            console.out << fmt::format("#{:02x}{:02x}{:02x} {}\n", colour.red, colour.green, colour.blue,
                                       meaning);
        }
        return hasRoute ? ExitStatus::Fine : ExitStatus::CheckFailed;
    }

private:
    Drawing overlayOf(const Baker& baked) const {
        if (overlay_.empty()) {
            return Drawing(baked.map().geometry());
        }
        const Overlay* overlay = findNamed(allOverlays(), overlay_);
        if (overlay == nullptr) {
            throw UsageError(fmt::format("--overlay takes {}, not '{}'", namesOf(allOverlays()), overlay_));
        }
        return overlay->draw(baked, at_.empty() ? baked.map().firstStart() : parseCell(at_, baked.map()));
    }

    bool addRoute(const Baker& baked, Drawing& drawing, const Console& console) const {
        const Geometry& geometry = baked.map().geometry();
        const std::vector<TextSpan> ends = split({route_, {}}, ':');
        if (ends.size() != 2) {
            throw UsageError(fmt::format("--route takes two cells, such as 1,7:61,37, not '{}'", route_));
        }
        const Cell from = parseCell(std::string(ends[0].text), baked.map());
        const Cell to = parseCell(std::string(ends[1].text), baked.map());
        const PlayerRoutes routes = playerRoutes(baked.map(), baked.tables(), from, to);
        const std::vector<Cell>& route = routes.driven.cells;
        if (route.empty()) {
            console.err << "no route: " << routes.whyNone << '\n';
            return false;
        }
        constexpr Colour kRoute = Colour::hex(0xFFFFFF);
        for (std::size_t step = 1; step < route.size(); ++step) {
            const Compass direction = routes.driven.directions[step - 1];
            const Cell onto = *geometry.neighbour(route[step - 1], direction);
            // From both ends, so that a step across the wrap shows on both sides. A warp leaves a gap.
            drawing.lines.push_back({route[step - 1], geometry.delta(route[step - 1], onto), kRoute});
            drawing.lines.push_back({onto, geometry.delta(onto, route[step - 1]), kRoute});
        }
        drawing.tints[from] = drawing.tints[to] = kRoute;
        drawing.legend.push_back({kRoute, "The game's route: " + counted(route.size() - 1, "step")});
        return true;
    }

    MapArgument map_;
    std::filesystem::path out_;
    std::string overlay_;
    std::string at_;
    std::string route_;
    std::string scale_ = "8";
};

} // namespace

std::unique_ptr<Command> renderCommand() {
    return std::make_unique<Render>();
}

} // namespace mapkiln
