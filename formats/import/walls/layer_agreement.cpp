#include "formats/import/walls/layer_agreement.h"

#include "formats/import/levels/plain_names.h"
#include "formats/import/walls/layer_choice.h"
#include "formats/io/json_reader.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {

namespace {

class LayerAgreement {
public:
    LayerAgreement(SourceWorld& world, const ImportOptions& options) : world_(world), options_(options) {
        for (const LevelGrid& level : world.levels) {
            if (!level.survey) {
                continue;
            }
            firstNames_ = firstNames_.empty() ? level.survey->allLayers : firstNames_;
            found_.insert(level.survey->found.begin(), level.survey->found.end());
            if (level.survey->isDecided) {
                hasDecided_ = true;
                notWalls_.insert(level.survey->cellLayers.begin(), level.survey->cellLayers.end());
            }
        }
    }

    void requireAskedLayers(const std::filesystem::path& file) const {
        const bool hasLayers = std::ranges::any_of(
            world_.levels, [](const LevelGrid& level) { return level.survey.has_value(); });
        for (const std::string& wanted : options_.layers) {
            if (hasLayers && !found_.contains(wanted)) {
                throw UnknownLayer(file,
                                   fmt::format("no {} {}",
                                               world_.levels.size() == 1
                                                   ? "layer is named"
                                                   : "map of this world has a layer named",
                                               jsonQuoted(wanted)),
                                   firstNames_);
            }
        }
    }

    void settleAll() {
        for (LevelGrid& level : world_.levels) {
            if (level.survey && !level.survey->isDecided) {
                settle(level, *level.survey);
            }
            level.survey.reset();
        }
        if (open_.size() == 1) {
            world_.source.note(
                fmt::format("{} has none of the layers that hold walls in the other maps, so it is all open",
                            open_.front()));
        } else if (!open_.empty()) {
            world_.source.note(fmt::format(
                "{} maps have none of the layers that hold walls in the others, so they are all open: {}",
                open_.size(), quotedList(open_)));
        }
    }

private:
    void settle(LevelGrid& level, const LayerSurvey& survey) {
        PartOrigin& origin = level.origin;
        const auto holdsNoWalls = [&](const std::string& layer) { return notWalls_.contains(layer); };
        if (hasDecided_ && (std::ranges::all_of(survey.cellLayers, holdsNoWalls) ||
                            (options_.isOneOfMany && origin.layers.empty()))) {
            if (!origin.layers.empty()) {
                level.tiles.fill(Tile::Open);
                level.fences = level.barredEntries = origin.shapedWalls = {};
                origin.layers.clear();
            }
            open_.push_back(level.id.name());
        } else if (survey.allLayers.empty()) {
            throw FileError(origin.file, "there is no layer of cells here to take walls from");
        } else if (survey.cellLayers.size() != 1) {
            throw UnknownLayer(origin.file,
                               options_.layers.empty() ? "it is not clear which layer holds the walls"
                                                       : "no layer is named " + quotedList(options_.layers),
                               survey.allLayers);
        } else if (hasDecided_ && !survey.cellLayers.front().empty()) {
            world_.source.note(fmt::format("{} has no such layer, so its only one, {}, is taken",
                                           level.id.name(), jsonQuoted(survey.cellLayers.front())));
        }
    }

    SourceWorld& world_;
    const ImportOptions& options_;
    std::vector<std::string> firstNames_;
    std::set<std::string> found_;
    std::set<std::string> notWalls_;
    bool hasDecided_ = false;
    std::vector<std::string> open_;
};

} // namespace

void settleLayers(SourceWorld& world, const ImportOptions& options, const std::filesystem::path& file) {
    LayerAgreement agreement(world, options);
    agreement.requireAskedLayers(file);
    agreement.settleAll();
}

} // namespace mapkiln
