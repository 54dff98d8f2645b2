#include "bake/baker/player_routes.h"
#include "bake/base/wording.h"
#include "cli/arguments.h"
#include "formats/reports/finding_reports.h"

#include <fmt/core.h>

#include <utility>

namespace mapkiln {

namespace {

class RouteCommand final : public Command {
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
        const PlayerRoutes routes =
            playerRoutes(map, PathTables(map.terrain, map.settings.edgeCap), from, to);
        const Route& route = routes.driven;
        if (json_) {
            console.out << routeReportJson(routes);
        } else if (!route.exists()) {
            console.out << fmt::format("no route: {}\n", routes.whyNone);
        } else {
            console.out << fmt::format("{} (the shortest way is {})\n{}\n",
                                       counted(route.directions.size(), "step"),
                                       routes.shortest.directions.size(), directionsOf(route, map));
            for (const EntityId& lock : route.locks) {
                console.out << fmt::format("passes the lock \"{}\", which needs {}\n", lock.name(),
                                           map.entities.at(lock).item());
            }
        }
        return route.exists() ? ExitStatus::Fine : ExitStatus::CheckFailed;
    }

private:
    /// "from 1,7 north 6 (warp to 9,9) east 3 to 12,9".
    static std::string directionsOf(const Route& route, const Map& map) {
        const Packing& packing = map.settings.packing;
        std::string text = "from " + packing.nameOf(route.cells.front());
        int run = 0;
        for (std::size_t step = 0; step < route.directions.size(); ++step) {
            const Compass direction = route.directions[step];
            const bool warps =
                map.geometry().neighbour(route.cells[step], direction) != route.cells[step + 1];
            ++run;
            if (warps || step + 1 == route.directions.size() || route.directions[step + 1] != direction) {
                text += fmt::format(" {} {}", toString(direction), std::exchange(run, 0));
            }
            text += warps ? fmt::format(" (warp to {})", packing.nameOf(route.cells[step + 1])) : "";
        }
        return text + " to " + packing.nameOf(route.cells.back());
    }

    MapArgument map_;
    std::string from_;
    std::string to_;
    bool json_ = false;
};

} // namespace

std::unique_ptr<Command> routeCommand() {
    return std::make_unique<RouteCommand>();
}

} // namespace mapkiln
