#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

namespace mapkiln {

/// A cell's value in another tool's format: a tile's number, without flags.
using TileValue = std::uint32_t;

/// What is known of a value, besides its number.
struct ValueMeaning {
    TileValue value = 0;
    /// The names of its tile set: its own, and its file's. Empty if it has none.
    std::vector<std::string> setNames = {};
    /// Its number within that set.
    TileValue id = 0;
    /// An LDtk value's name, or a tile's class and the properties that are true of it.
    std::vector<std::string> names = {};
    /// Why it counts as solid, as in "the property collides". Empty if it does not.
    std::string solidBecause = {};
};

/// The values that are walls.
class WallValues {
public:
    /// One entry of the list: a range, which may be within a tile set, or else a name.
    struct Item {
        std::string text;
        std::string set = {};
        std::optional<std::pair<TileValue, TileValue>> range = {};

        bool isStoredNumber() const { return range && set.empty(); }
        bool matches(const ValueMeaning& meaning) const;
    };

    static constexpr std::string_view kSolid = "solid";

    /// From a list such as "1,5-9", "Dungeon:0,4-7", "water" or "solid". Nothing if it is not one.
    static std::optional<WallValues> parse(std::string_view list);

    const std::string& text() const { return text_; }
    const std::vector<Item>& items() const { return items_; }
    bool contains(const ValueMeaning& meaning) const;
    /// If so, the list means nothing until a layer is chosen.
    bool hasStoredNumbers() const;

private:
    std::string text_;
    std::vector<Item> items_;
};

} // namespace mapkiln
