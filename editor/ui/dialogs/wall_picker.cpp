#include "editor/ui/dialogs/wall_picker.h"

#include "bake/base/wording.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"

#include <QImage>
#include <QLabel>
#include <QListWidgetItem>
#include <QPixmap>
#include <QSignalBlocker>
#include <QStringList>
#include <QVBoxLayout>
#include <fmt/format.h>

#include <algorithm>
#include <map>
#include <optional>

namespace mapkiln {

WallPicker::WallPicker(bool hasLayers, bool hasValues) : hasLayers_(hasLayers) {
    layers_->setObjectName("layers");
    values_->setObjectName("values");
    walls_->setObjectName("walls");
    walls_->setPlaceholderText(tr("All but empty. Tick some, or type 1,5-9 or solid"));
    values_->setIconSize({32, 32});
    values_->setUniformItemSizes(true);
    values_->setTextElideMode(Qt::ElideLeft);
    values_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    const auto add = [&](bool applies, QWidget* widget, int stretch) {
        layout->addWidget(widget, stretch);
        widget->setVisible(applies);
    };
    add(hasLayers, plainLabel(tr("Layers with walls")), 0);
    add(hasLayers, layers_, 1);
    add(hasValues, plainLabel(tr("Values that are walls")), 0);
    add(hasValues, walls_, 0);
    add(hasValues, values_, 2);

    connect(layers_, &QListWidget::itemChanged, this, [this] {
        showValues();
        emit changed();
    });
    connect(values_, &QListWidget::itemChanged, this, &WallPicker::typeTickedValues);
    connect(walls_, &QLineEdit::textChanged, this, [this] {
        tickTypedValues();
        emit changed();
    });
}

void WallPicker::showContents(Inspection contents, const std::vector<std::string>& ticked) {
    contents_ = std::move(contents);
    const QSignalBlocker blocker(layers_);
    layers_->clear();
    for (const Inspection::Layer& layer : contents_.layers) {
        auto* item = new QListWidgetItem(
            qt(fmt::format("{}  ({})", layer.name,
                           counted(layer.count, layer.kind == SourceLayer::Kind::Cells ? "cell" : "object"))),
            layers_);
        item->setCheckState(!hasLayers_ || std::ranges::count(ticked, layer.name) > 0 ? Qt::Checked
                                                                                      : Qt::Unchecked);
    }
    showValues();
}

void WallPicker::setWalls(const QString& text) {
    walls_->setText(text);
}

std::vector<std::string> WallPicker::tickedLayers() const {
    std::vector<std::string> names;
    for (int row = 0; row < layers_->count(); ++row) {
        if (layers_->item(row)->checkState() == Qt::Checked) {
            names.push_back(contents_.layers[row].name);
        }
    }
    return names;
}

void WallPicker::showValues() {
    const std::vector<std::string> ticked = tickedLayers();
    std::vector<Inspection::Value> values;
    std::map<std::string, std::size_t> places;
    for (const Inspection::Layer& layer : contents_.layers) {
        for (const Inspection::Value& value :
             std::ranges::count(ticked, layer.name) > 0 ? layer.values : std::vector<Inspection::Value>{}) {
            if (const auto [place, isNew] = places.try_emplace(value.label, values.size()); isNew) {
                values.push_back(value);
            } else {
                values[place->second].count += value.count;
            }
        }
    }
    const QSignalBlocker blocker(values_);
    values_->clear();
    meanings_.clear();
    for (const Inspection::Value& value : values) {
        auto* item = new QListWidgetItem(qt(fmt::format("{}  × {}{}", value.label, value.count,
                                                        value.meaning.solidBecause.empty() ? "" : ", solid")),
                                         values_);
        if (const QImage tile = images_.cutOut(value.image); !tile.isNull()) {
            item->setIcon(QPixmap::fromImage(tile.scaled(values_->iconSize(), Qt::KeepAspectRatio)));
        }
        meanings_.push_back(value.meaning);
    }
    tickTypedValues();
}

void WallPicker::tickTypedValues() {
    const std::optional<WallValues> typed = WallValues::parse(walls_->text().toStdString());
    const QSignalBlocker blocker(values_);
    for (int row = 0; row < values_->count(); ++row) {
        values_->item(row)->setCheckState(typed && typed->contains(meanings_[row]) ? Qt::Checked
                                                                                   : Qt::Unchecked);
    }
    values_->viewport()->update();
}

void WallPicker::typeTickedValues() {
    QStringList labels;
    for (int row = 0; row < values_->count(); ++row) {
        if (values_->item(row)->checkState() == Qt::Checked) {
            // A stored number goes first, where it cannot be taken for part of a tile set's list.
            const QString label = qt(labelOf(meanings_[row]));
            label.contains(':') ? labels.append(label) : labels.prepend(label);
        }
    }
    walls_->setText(labels.join(','));
}

void WallPicker::fill(ImportOptions& options) const {
    if (hasLayers_) {
        options.layers = tickedLayers();
    }
    if (!walls_->text().trimmed().isEmpty()) {
        options.set({"walls", walls_->text().trimmed().toStdString()});
    }
}

} // namespace mapkiln
