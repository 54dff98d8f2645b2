#pragma once

#include "editor/ui/editor_model.h"

#include <QAbstractTableModel>

namespace mapkiln {

/// The findings as rows. There can be thousands, and they change with every cell of a stroke.
class FindingTable final : public QAbstractTableModel {
public:
    FindingTable(const EditorModel& model, QObject* parent);

    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const EditorModel& model_;
};

} // namespace mapkiln
