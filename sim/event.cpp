#include "sim/event.h"

#include "bake/base/wording.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

using Refusal = std::optional<std::string>;

struct EventValidator {
    const Profile& profile;
    const Geometry& geometry;
    const GameSetup& setup;

    static Refusal checkIndex(int number, std::size_t count, std::string_view noun) {
        if (number >= 0 && number < static_cast<int>(count)) {
            return std::nullopt;
        }
        return fmt::format("there is no {} {}: the map has {}, numbered from 0", noun, number,
                           counted(count, noun));
    }

    Refusal tank(TankNumber number) const { return checkIndex(number, setup.starts.size(), "tank"); }

    Refusal operator()(const event::Cycle& cycle) const { return tank(cycle.tank); }
    Refusal operator()(const event::Input& input) const { return tank(input.tank); }
    Refusal operator()(const event::ToggleWall& toggle) const { return geometry.whyOutside(toggle.cell); }
    Refusal operator()(const event::Reseed& /*reseed*/) const { return std::nullopt; }
    Refusal operator()(const event::Tune& tune) const { return tune.tunable.whyRefused(tune.value); }

    Refusal operator()(const event::Walk& /*walk*/) const {
        return profile.player != Player::Walker ? Refusal("only a rooms world has a walker") : std::nullopt;
    }

    Refusal operator()(const event::Route& route) const {
        return tank(route.tank) ? tank(route.tank) : geometry.whyOutside(route.goal);
    }

    Refusal operator()(const event::PlaceTank& place) const {
        if (profile.player != Player::Walker) {
            return "only a rooms world's tank can be placed";
        }
        return tank(place.tank) ? tank(place.tank) : geometry.whyOutside(place.cell);
    }

    Refusal operator()(const event::MoveNest& move) const {
        if (Refusal refusal = checkIndex(move.nest, setup.nests.size(), "nest")) {
            return refusal;
        }
        const auto holder = std::find(setup.nests.begin(), setup.nests.end(), move.cell);
        if (holder != setup.nests.end() && holder - setup.nests.begin() != move.nest) {
            return fmt::format("nest {} is already at {}, and two nests cannot share a cell",
                               holder - setup.nests.begin(), toString(move.cell));
        }
        return geometry.whyOutside(move.cell);
    }
};

} // namespace

std::optional<std::string> whyRefused(const Event& event, const Profile& profile, const Geometry& geometry,
                                      const GameSetup& setup) {
    return std::visit(EventValidator{profile, geometry, setup}, event);
}

} // namespace mapkiln
