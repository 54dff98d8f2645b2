#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

/// Something about a map that a target can hold to a range.
enum class Figure : std::uint8_t {
    NestSteps,
    NestsWithin,
    WaysOut,
    StepsTo,
    Jams,
    Kills,
    KillsPercent,
    HuntersNearby,
    StalledSeconds,
    NestContactSeconds,
    TankTrafficPercent,
    TripsCompleted,
    TripsFailed,
    HuntingPercent,
    StuckMites,
    NestQueue,
    RouteSlots,
    OrangePercent,
    BluePercent,
};

/// What a figure is taken of. In a played figure, a start stands for its tank.
enum class Scope : std::uint8_t { World, Starts, Districts };

/// What a figure needs to be told.
enum class FigureInput : std::uint8_t { None, NestCount, Distance, District };

struct FigureInfo {
    /// Whether the figure can be taken of each `Scope`.
    using Scopes = std::array<bool, 3>;
    static constexpr Scopes kWorld{true, false, false};
    static constexpr Scopes kWorldOrStarts{true, true, false};
    static constexpr Scopes kDistricts{false, false, true};
    static constexpr Scopes kPlaces{false, true, true};
    static constexpr Scopes kAny{true, true, true};

    enum class Kind : std::uint8_t { Exact, Played };
    enum class Needs : std::uint8_t { Nothing, Swarm };

    Figure figure;
    /// As files write it. A played figure has the name of its measure.
    std::string_view name;
    std::string_view title;
    Kind kind;
    Scopes scopes;
    Needs needs;
    FigureInput input = FigureInput::None;

    bool isPlayed() const { return kind == Kind::Played; }
    bool allows(Scope scope) const { return scopes[static_cast<std::size_t>(scope)]; }
};

/// In the order of `Figure`.
inline constexpr std::array kFigureKinds = [] {
    using enum FigureInfo::Kind;
    using enum FigureInfo::Needs;
    using Info = FigureInfo;
    return std::array{
        Info{Figure::NestSteps, "nest_steps", "steps to the nearest nests", Exact, Info::kPlaces, Swarm,
             FigureInput::NestCount},
        Info{Figure::NestsWithin, "nests_within", "nests within a distance", Exact, Info::kPlaces, Swarm,
             FigureInput::Distance},
        Info{Figure::WaysOut, "ways_out", "ways out", Exact, Info::kPlaces, Nothing},
        Info{Figure::StepsTo, "steps_to", "steps to a district", Exact, Info::kPlaces, Nothing,
             FigureInput::District},
        Info{Figure::Jams, "jams", "jams", Played, Info::kWorld, Nothing},
        Info{Figure::Kills, "kills", "kills", Played, Info::kAny, Swarm},
        Info{Figure::KillsPercent, "kills_percent", "percentage of the kills", Played, Info::kPlaces, Swarm},
        Info{Figure::HuntersNearby, "hunters_nearby", "hunting mites nearby", Played, Info::kAny, Swarm},
        Info{Figure::StalledSeconds, "stalled_seconds", "seconds stalled", Played, Info::kAny, Nothing},
        Info{Figure::NestContactSeconds, "nest_contact_seconds", "seconds to a hunter from a nest", Played,
             Info::kWorldOrStarts, Swarm},
        Info{Figure::TankTrafficPercent, "tank_traffic_percent", "percentage of the tanks' traffic", Played,
             Info::kDistricts, Nothing},
        Info{Figure::TripsCompleted, "trips_completed", "trips completed", Played, Info::kWorldOrStarts,
             Nothing},
        Info{Figure::TripsFailed, "trips_failed", "trips failed", Played, Info::kWorld, Nothing},
        Info{Figure::HuntingPercent, "hunting_percent", "percentage of mites hunting", Played, Info::kWorld,
             Swarm},
        Info{Figure::StuckMites, "stuck_mites", "stuck mites", Played, Info::kWorld, Swarm},
        Info{Figure::NestQueue, "nest_queue", "most mites queueing at nests", Played, Info::kWorld, Swarm},
        Info{Figure::RouteSlots, "route_slots", "route slots wanted", Played, Info::kWorld, Swarm},
        Info{Figure::OrangePercent, "orange_percent", "percentage of territory that is orange", Played,
             Info::kWorld, Nothing},
        Info{Figure::BluePercent, "blue_percent", "percentage of territory that is blue", Played,
             Info::kWorld, Swarm},
    };
}();

constexpr const FigureInfo& infoOf(Figure figure) {
    return kFigureKinds[static_cast<std::size_t>(figure)];
}

/// What the designer wants of one figure, for the world, for each start, or for each of some districts.
struct Target {
    static constexpr int kMaxNestCount = 63;
    static constexpr int kMaxSteps = 1'000'000;
    static constexpr int kMaxPercent = 1000;
    static constexpr double kMaxBound = 1e9;

    Figure figure = Figure::NestSteps;
    Scope scope = Scope::Starts;
    /// Names, for `Scope::Districts`.
    std::vector<std::string> districts = {};
    /// For `FigureInput::NestCount` and `FigureInput::Distance`.
    int amount = 0;
    /// A name, for `FigureInput::District`.
    std::string to = {};

    std::optional<double> least = {};
    std::optional<double> most = {};
    /// The highest value may be this many percent above the lowest.
    std::optional<int> withinPercent = {};

    const FigureInfo& info() const { return infoOf(figure); }
    bool operator==(const Target&) const = default;
};

inline constexpr std::size_t kMaxTargets = 256;

/// "Steps to the nearest 3 nests, for each start: within 10% of each other".
std::string toString(const Target& target);

/// Returns an error message if the target contradicts itself or asks for nothing, whatever the map.
std::optional<std::string> whyInvalid(const Target& target);

void renameDistrictIn(std::vector<Target>& targets, const std::string& from, const std::string& to);

} // namespace mapkiln
