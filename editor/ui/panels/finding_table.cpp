#include "editor/ui/panels/finding_table.h"

#include "editor/ui/look/icons.h"

namespace mapkiln {

FindingTable::FindingTable(const EditorModel& model, QObject* parent)
    : QAbstractTableModel(parent), findings_(model.baked().findings()) {
    connect(&model, &EditorModel::mapChanged, this, [this] {
        beginResetModel();
        endResetModel();
    });
}

int FindingTable::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(findings_.size());
}

int FindingTable::columnCount(const QModelIndex& /*parent*/) const {
    return 2;
}

QVariant FindingTable::data(const QModelIndex& index, int role) const {
    if (index.row() >= std::ssize(findings_)) {
        return {};
    }
    const Finding& finding = findings_[index.row()];
    if (role == Qt::DisplayRole) {
        return qt(index.column() == 0 ? finding.code : finding.message);
    }
    if (role == Qt::DecorationRole && index.column() == 0) {
        return icon(finding.accepted ? "accepted" : qt(toString(finding.severity)));
    }
    return {};
}

} // namespace mapkiln
