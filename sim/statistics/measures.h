#pragma once

#include "sim/statistics/trial.h"

namespace mapkiln {

/// One metric of a trial, for the world, for a tank or for a district.
struct Measure {
    enum class Rank : std::uint8_t {
        /// Tells maps apart. A batch plays on until these are settled.
        Main,
        Other,
        /// Shown only for a map that has heights.
        Weighted,
        /// Nearly the same on every map, and given only in JSON.
        Unlisted,
    };

    /// A difference that does not matter to a designer: the greater of a share of the value and an amount.
    struct Tolerance {
        double share = 0;
        double amount = 0;

        double around(double value) const { return std::max(share * value, amount); }
    };

    /// The measure's key in JSON.
    std::string_view name;
    std::string_view title;
    Rank rank;
    bool needsSwarm;
    /// The smallest step in its values.
    double resolution;
    Tolerance tolerance;
    /// `subject` is the index of the tank or the district, and 0 for the world.
    std::optional<double> (*of)(const Trial& trial, std::size_t subject);

    bool appliesTo(const Profile& profile) const { return profile.hasSwarm || !needsSwarm; }
    bool isShownFor(const Map& map) const {
        return appliesTo(map.profile) && rank != Rank::Unlisted &&
               (rank != Rank::Weighted || !map.heights.empty());
    }
};

/// The main measures come first.
std::span<const Measure> measuresOf(Scope scope);

/// The values of the trials that have one.
std::vector<double> valuesOf(std::span<const Trial> trials, const Measure& measure, std::size_t subject = 0);

} // namespace mapkiln
