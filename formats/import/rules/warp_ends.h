#pragma once

#include "formats/import/levels/rule_matching.h"
#include "formats/import/rules/level_finder.h"

namespace mapkiln {

/// Where a warp leads. With neither a cell nor a fault, it is a way out.
struct WarpEnd {
    std::optional<Cell> cell = {};
    /// The rest of a sentence about the warp: "leads to ..., which ...".
    std::string whyBroken = {};
    /// The level that it ends in, as an index into the packing.
    std::size_t level = 0;
    /// The cells of the object that it arrives on, if it names one.
    std::optional<CellRect> place = {};
};

/// Some cells of a warp that all lead to one end.
struct WarpPart {
    std::vector<Cell> cells;
    WarpEnd end;
};

/// Nothing unless the text is a finite number. A script that failed to work one out may have written NaN.
std::optional<double> finiteNumberIn(std::string_view text);

/// Resolves the destinations that a source's warps name. No fault of a single warp throws.
class WarpEndFinder {
public:
    explicit WarpEndFinder(const BareGrid& grid);

    /// `key` is that of the field which is a position.
    WarpEnd endOf(const PlacedObject& warp, const ImportRule& rule, const RuleMatch& match,
                  const std::string& key);

    /// The level that a name means, with no cell; or else a way out or a fault, and then `level` is
    /// `kNoLevel`.
    WarpEnd levelNamed(const std::string& name, const std::filesystem::path& folder);
    WarpEnd cellIn(std::size_t level, const std::string& x, const std::string& y, bool inPixels) const;
    /// The first object there with this name or id. One of the type `preferred` comes before others.
    WarpEnd objectIn(std::size_t level, const std::string& name, const std::string& preferred);

    /// Splits a warp that keeps the player's offset by the ends of its cells. `shift` is a number of cells,
    /// or "keep".
    std::vector<WarpPart> partsOfStrip(const PlacedObject& warp, std::span<const Cell> cells,
                                       const WarpEnd& end, const std::string& shift) const;

    /// The maps that exist, are not linked, and have been led to.
    const std::set<std::string>& unlinked() const { return unlinked_; }
    /// The types of the objects that have been arrived on.
    const std::set<std::string>& arrivalTypes() const { return arrivalTypes_; }

    static constexpr std::size_t kNoLevel = SIZE_MAX;

private:
    WarpEnd levelOf(const PlacedObject& warp, const ImportRule& rule, const RuleMatch& match);
    WarpEnd among(const std::vector<std::size_t>& found, const std::string& name, bool isLeftOut);
    WarpEnd on(const PlacedObject& object);
    WarpEnd selectedIn(std::size_t level, const Selector& selector);
    WarpEnd referredTo(const PlacedObject& warp, const std::string& text,
                       std::span<const PropertyTarget> targets);
    WarpEnd objectNamed(const PlacedObject& warp, const std::string& name, const ObjectReference* reference);

    const BareGrid& grid_;
    std::span<const PackedLevel> levels_;
    LevelFinder finder_;
    std::vector<std::vector<const PlacedObject*>> objectsOfLevel_;
    /// By id and by name. It is filled on first use.
    std::map<std::string, std::vector<const PlacedObject*>> byReference_;
    std::set<std::string> unlinked_;
    std::set<std::string> arrivalTypes_;
};

} // namespace mapkiln
