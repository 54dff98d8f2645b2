#pragma once

#include "formats/import/levels/rule_text.h"
#include "formats/import/levels/wall_values.h"

namespace mapkiln {

/// One test after `with`: FIELD, no FIELD, FIELD=PATTERN or FIELD!=PATTERN.
struct FieldTest {
    enum class Kind { Has, Lacks, Matches, Differs };

    Kind kind = Kind::Has;
    TextPattern field = {};
    TextPattern value = {};
    /// In a warp's `at`, a value that depends on the warp. It takes the place of `value`.
    std::optional<RuleValue> valueOfWarp = {};
};

/// The part of a rule that says what it is about: `[tiles] WHAT [in LAYER] [with TEST and TEST...]`.
struct Selector {
    bool isForTiles = false;
    /// Unset for every tile.
    std::optional<WallValues> tiles = {};
    /// For an object's type or, if it has none, its name.
    TextPattern type = {};
    /// All that comes before `with`. A type such as "Hole in wall" is taken whole.
    std::string head = {};
    std::optional<TextPattern> layer = {};
    std::vector<FieldTest> tests = {};

    /// Throws a `UsageError` with the cause. `capturesOfWarp` is set for a warp's `at`, whose tests may use
    /// the warp's fields and captures.
    static Selector parse(const std::string& text, std::optional<std::size_t> capturesOfWarp = {});

    std::size_t captureCount() const;
    bool namesEdge() const;

    /// `name` may begin with the layer's groups.
    bool takesLayer(const std::string& name, Captures* captures = nullptr) const;
    /// Whether the object is of the type and in the layer, whatever its fields.
    bool names(const ObjectFacts& object, Captures* captures = nullptr) const;

    /// The captures, if the object passes. A tile is taken to be among `tiles`.
    std::optional<Captures> match(const ObjectFacts& object) const;

    /// This selector as it applies to one warp.
    Selector boundTo(const ObjectFacts& warp, const Captures& captures) const;
    /// As it would be written.
    std::string text() const;
};

} // namespace mapkiln
