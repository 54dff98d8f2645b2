#pragma once

#include "editor/ui/files/tile_images.h"
#include "formats/inspect/inspection.h"

#include <QLineEdit>
#include <QListWidget>
#include <QString>
#include <QWidget>

#include <string>
#include <vector>

namespace mapkiln {

/// Lists a file's layers, and the values in those that are ticked, so that the walls can be chosen by
/// clicking.
class WallPicker final : public QWidget {
    Q_OBJECT

public:
    WallPicker(bool hasLayers, bool hasValues);

    /// Ticks these layers, and keeps the values.
    void showContents(Inspection contents, const std::vector<std::string>& ticked);
    /// Sets the layers and the values. Throws a `UsageError` if what was typed is not a list of values.
    void fill(ImportOptions& options) const;
    void setWalls(const QString& text);

signals:
    void changed();

private:
    std::vector<std::string> tickedLayers() const;
    void showValues();
    void tickTypedValues();
    void typeTickedValues();

    Inspection contents_;
    TileImages images_;
    /// For each item of `values_`.
    std::vector<ValueMeaning> meanings_;
    QListWidget* layers_ = new QListWidget;
    QListWidget* values_ = new QListWidget;
    QLineEdit* walls_ = new QLineEdit;
    bool hasLayers_;
};

} // namespace mapkiln
