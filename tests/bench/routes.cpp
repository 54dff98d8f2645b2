// Times a step of three ways to route a game: the baked router, the baked exact tables, and A*.
#include "bake/edits/generate/generator.h"
#include "formats/baked/emitter.h"
#include "tests/bench/a_star.h"
#include "tests/bench/suite.h"

#include <dlfcn.h>
#include <fmt/core.h>

#include <fstream>

namespace mapkiln {

namespace {

struct Trip {
    Cell from;
    Cell goal;
};

const Map& overworld() {
    static const Map map = generateMap(kRooms, {{16, 8}, {16, 11}, false}, 1);
    return map;
}

std::vector<Trip> connectedTrips() {
    const Terrain& terrain = overworld().terrain;
    const Size world = terrain.geometry().worldSize();
    AStar search(terrain);
    Random random(1);
    const auto anyCell = [&] { return Cell{random.below(world.width), random.below(world.height)}; };
    std::vector<Trip> trips;
    while (trips.size() < 100) {
        if (const Trip trip{anyCell(), anyCell()};
            trip.from != trip.goal && search.search(trip.from, trip.goal)) {
            trips.push_back(trip);
        }
    }
    return trips;
}

/// Baked C, compiled and loaded into this process.
class BakedStepper {
public:
    /// `direction` is a C expression of x, y, goal_x and goal_y that `header` allows.
    BakedStepper(std::vector<std::string> emitters, const std::string& header, std::string_view direction) {
        const std::filesystem::path folder = scratchFile(emitters.front());
        std::filesystem::create_directories(folder);
        for (const BakedFile& file : bakeFiles(Baker(overworld()), {std::move(emitters), true}).files) {
            std::ofstream(folder / file.name) << file.bytes;
        }
        std::ofstream(folder / "step.c") << fmt::format(
            "#include \"{}\"\nint step(int x, int y, int goal_x, int goal_y) {{ return {}; }}\n", header,
            direction);
        const std::string command =
            fmt::format("cd '{0}' && '{1}' -O2 -fPIC -r *.c -o all.o && size all.o | tail -1 >sizes && "
                        "'{1}' -shared -Wl,-Bsymbolic all.o -o step.so",
                        folder.string(), MAPKILN_C_COMPILER);
        void* library =
            std::system(command.c_str()) == 0 ? dlopen((folder / "step.so").c_str(), RTLD_NOW) : nullptr;
        if (library == nullptr) {
            throw std::runtime_error(command + " failed");
        }
        step_ = reinterpret_cast<decltype(step_)>(dlsym(library, "step"));
        std::ifstream(folder / "sizes") >> constant_ >> initialised_ >> zeroed_;
    }

    Compass next(const Trip& trip, bool /*isSameWalker*/) const {
        return static_cast<Compass>(step_(trip.from.x, trip.from.y, trip.goal.x, trip.goal.y));
    }
    benchmark::UserCounters bytes() const {
        return {{"code and tables", constant_ + initialised_}, {"RAM", initialised_ + zeroed_}};
    }

private:
    int (*step_)(int, int, int, int) = nullptr;
    double constant_ = 0;
    double initialised_ = 0;
    double zeroed_ = 0;
};

struct RouterStepper : BakedStepper {
    RouterStepper() : BakedStepper({"router"}, "router.h", "map_router_next(x, y, goal_x, goal_y)") {}
};

struct ExactStepper : BakedStepper {
    ExactStepper()
        : BakedStepper({"l1", "l2"}, "route.h", "map_route_next(x, y, goal_x, goal_y).direction") {}
};

/// Remembers one route, as the router remembers one search.
class AStarStepper {
public:
    Compass next(const Trip& trip, bool isSameWalker) {
        if (!isSameWalker) {
            search_.search(trip.from, trip.goal);
        }
        return search_.wayFrom(trip.from);
    }
    benchmark::UserCounters bytes() const { return {{"RAM", static_cast<double>(search_.workingBytes())}}; }

private:
    AStar search_{overworld().terrain};
};

/// Takes a step of each walker in turn until all have arrived, and counts the steps.
template <typename Stepper>
int walkInTurns(std::span<Trip> walkers, Stepper& stepper) {
    const Trip* last = nullptr;
    int steps = 0;
    for (int before = -1; before != steps;) {
        before = steps;
        for (Trip& walker : walkers) {
            if (walker.from != walker.goal) {
                walker.from = walker.from + stepToward(stepper.next(walker, last == &walker));
                last = &walker;
                ++steps;
            }
        }
    }
    return steps;
}

template <typename Stepper>
void addWalks(const std::string& name, std::size_t atOnce) {
    measure(name, [atOnce](benchmark::State& state) {
        static Stepper stepper;
        std::vector<Trip> trips = connectedTrips();
        int steps = 0;
        const Seconds time = processorTimeOf([&] {
            for (std::size_t first = 0; first < trips.size(); first += atOnce) {
                steps += walkInTurns(std::span(trips).subspan(first, atOnce), stepper);
            }
        });
        state.counters = stepper.bytes();
        state.counters["steps"] = steps;
        return time / steps * 1000;
    });
}

} // namespace

void addRouteBenchmarks() {
    for (const auto& [crowd, atOnce] : {std::pair{"one walker", 1}, {"20 walkers", 20}}) {
        const std::string name = fmt::format("Route: 1000 steps, {}, ", crowd);
        addWalks<RouterStepper>(name + "router", atOnce);
        addWalks<ExactStepper>(name + "exact tables", atOnce);
        addWalks<AStarStepper>(name + "A*", atOnce);
        for (const std::string other : {"exact tables", "A*"}) {
            compare(fmt::format("The router against {}, {}", other, crowd), name + other, name + "router");
        }
    }
}

} // namespace mapkiln
