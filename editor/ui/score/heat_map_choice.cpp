#include "editor/ui/score/pages.h"
#include "formats/reports/batch/heat_maps.h"

#include <QComboBox>

namespace mapkiln {

namespace {

class HeatMapChoice final : public QComboBox {
public:
    HeatMapChoice(EditorModel& model, BatchRunner& runner) : model_(model), runner_(runner) {
        setObjectName("heat-map");
        addItem(tr("No heat map"));
        setSizeAdjustPolicy(AdjustToMinimumContentsLengthWithIcon);
        setMinimumContentsLength(12);
        setEnabled(false);
        connect(this, &QComboBox::activated, this, &HeatMapChoice::showHeat);
        connect(&runner, &BatchRunner::finished, this, &HeatMapChoice::offerHeatMaps);
        connect(&runner, &BatchRunner::changed, this, [this] { setEnabled(runner_.lastRun() != nullptr); });
        connect(&model, &EditorModel::mapChanged, this, [this] {
            if (model_.showsHeat()) {
                showHeat();
            }
        });
        connect(&model, &EditorModel::drawingChanged, this,
                [this] { setCurrentIndex(model_.showsHeat() ? currentIndex() : 0); });
    }

private:
    void offerHeatMaps() {
        const std::span<const HeatMap> heatMaps = heatMapsFor(runner_.lastRun()->batch);
        if (count() != 1 + std::ssize(heatMaps)) {
            clear();
            addItem(tr("No heat map"));
            for (const HeatMap& heatMap : heatMaps) {
                addItem(qt(heatMap.title));
                setItemData(count() - 1, qt(heatMap.help), Qt::ToolTipRole);
            }
        }
        setCurrentIndex(std::max(currentIndex(), 1));
        showHeat();
    }

    void showHeat() {
        if (!runner_.lastRun() || currentIndex() == 0) {
            model_.setHeat({}, {});
            return;
        }
        const PlaytestBatch& batch = runner_.lastRun()->batch;
        const HeatMap& heatMap = heatMapsFor(batch)[currentIndex() - 1];
        model_.setHeat(std::string(heatMap.title) +
                           (runner_.isStale() ? " (stale: the map has been edited)" : ""),
                       heatMap.draw(model_.map().terrain, batch));
    }

    EditorModel& model_;
    BatchRunner& runner_;
};

} // namespace

QWidget* heatMapChoice(EditorModel& model, BatchRunner& runner) {
    return new HeatMapChoice(model, runner);
}

} // namespace mapkiln
