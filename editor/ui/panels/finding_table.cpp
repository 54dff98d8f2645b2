#include "editor/ui/panels/finding_table.h"

#include "editor/ui/look/icons.h"

namespace mapkiln {

FindingTable::FindingTable(const EditorModel& model, QObject* parent)
    : QAbstractTableModel(parent), model_(model) {
    for (const auto signal : {&EditorModel::mapChanged, &EditorModel::artChanged}) {
        connect(&model, signal, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }
}

int FindingTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(model_.findingCount());
}

int FindingTable::columnCount(const QModelIndex& /*parent*/) const {
    return 2;
}

QVariant FindingTable::data(const QModelIndex& index, int role) const {
    if (index.row() >= rowCount({})) {
        return {};
    }
    const Finding& finding = model_.finding(index.row());
    if (role == Qt::DisplayRole) {
        return qt(index.column() == 0 ? finding.code : finding.message);
    }
    if (role == Qt::DecorationRole && index.column() == 0) {
        return icon(finding.accepted ? "accepted" : qt(toString(finding.severity)));
    }
    return {};
}

} // namespace mapkiln
