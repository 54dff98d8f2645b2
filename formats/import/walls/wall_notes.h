#pragma once

#include "formats/import/walls/layer_choice.h"

#include <map>
#include <optional>
#include <set>
#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

/// Watches a world's walls being read, and says what was taken and what looks like a mistake.
class WallNotes {
public:
    WallNotes(const ImportOptions& options, SourceInfo& source) : options_(options), source_(source) {}

    void sawLevel(const SourceLevel& level, const LayerChoice& choice);
    /// For each value that a chosen layer holds, after `sawLevel`.
    void sawValue(const SourceLayer& layer, const ValueMeaning& meaning, Tile tile);
    /// `missed` is how many of the layer's objects made no wall.
    void sawShapes(const SourceLevel& level, const SourceLayer& layer, int missed);
    /// Adds the notes to the source.
    void finish();

private:
    /// Names in the order first seen, each once.
    struct Names {
        std::vector<std::string> list;
        std::set<std::string> seen;

        void add(const std::string& name);
    };

    void compareTileSets(const SourceLevel& level);
    void notePassedOver(const SourceLevel& level, const LayerChoice& choice);
    std::string whatWasTaken() const;
    void noteUnmatchedValues();

    const ImportOptions& options_;
    SourceInfo& source_;
    std::optional<LayerChoice::Reason> reason_;
    bool takesValues_ = false;
    bool hasPlainValues_ = true;
    Names taken_;
    Names hidden_;
    Names passedOver_;
    Names unreadTileSets_;
    /// The layers that gave walls, and what made their tiles solid.
    Names withWalls_;
    Names solidBecause_;
    Names namedValues_;
    bool hasWallThatIsNotSolid_ = false;
    /// Each value seen, with its label.
    std::map<TileValue, std::string> values_;
    std::set<std::string> matchedItems_;
    /// For each stored number that was asked for: the tile that it first meant, and in which level.
    std::map<TileValue, std::pair<std::string, std::string>> firstMeanings_;
    std::vector<std::string> others_;
};

} // namespace mapkiln
