#include "bake/base/wording.h"
#include "bake/paths/route_field.h"
#include "cli/arguments.h"
#include "formats/reports/finding_reports.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

class Route final : public Command {
public:
    Help help() const override {
        return {"route", "Show the route that the game takes between two cells",
                "mapkiln route world.kiln.json 1,7 90,58"};
    }

    std::vector<Parameter> parameters() override {
        return map_.with({{"FROM", "A cell of the world, as X,Y", &from_},
                          {"TO", "The destination cell", &to_},
                          {"--json", "Print the route as JSON, with its cells", &json_}});
    }

    ExitStatus run(const Console& console, FileStore& files) const override {
        const Map map = map_.load(console, files).map;
        const Cell from = parseCell(from_, map);
        const Cell to = parseCell(to_, map);
        const std::vector<Cell> driven = gameRoute(PathTables(map.terrain, map.settings.edgeCap), from, to);
        const std::vector<Cell> shortest = shortestRoute(map.terrain, from, to);
        if (json_) {
            console.out << routeReportJson(driven, shortest);
        } else if (driven.empty()) {
            console.out << fmt::format("no route: {}\n", whyNoRoute(map.terrain, from, to));
        } else {
            console.out << fmt::format("{} (the shortest way is {})\n{}\n",
                                       counted(driven.size() - 1, "step"), shortest.size() - 1,
                                       directionsOf(driven, map.geometry()));
        }
        return driven.empty() ? ExitStatus::CheckFailed : ExitStatus::Fine;
    }

private:
    /// "from 1,7 north 6 east 3 to 4,1".
    static std::string directionsOf(std::span<const Cell> route, const Geometry& geometry) {
        std::string text = "from " + toString(route.front());
        for (std::size_t at = 0; at + 1 < route.size();) {
            for (const Compass direction : kCompassOrder) {
                const std::size_t turn = at;
                while (at + 1 < route.size() && geometry.neighbour(route[at], direction) == route[at + 1]) {
                    ++at;
                }
                text += at > turn ? fmt::format(" {} {}", toString(direction), at - turn) : "";
            }
        }
        return text + " to " + toString(route.back());
    }

    MapArgument map_;
    std::string from_;
    std::string to_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> routeCommand() {
    return std::make_unique<Route>();
}

} // namespace mapkiln
