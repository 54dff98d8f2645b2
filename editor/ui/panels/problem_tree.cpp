#include "editor/ui/panels/problem_tree.h"

#include "editor/ui/look/icons.h"

#include <algorithm>

namespace mapkiln {

ProblemTree::ProblemTree(const EditorModel& model, QObject* parent)
    : QAbstractItemModel(parent), model_(model), rows_(listRows()) {
    for (const auto signal : {&EditorModel::mapChanged, &EditorModel::artChanged}) {
        connect(&model, signal, this, &ProblemTree::followProblems);
    }
}

void ProblemTree::followProblems() {
    std::vector<Row> rows = listRows();
    if (rows == rows_) {
        return;
    }
    emit layoutAboutToBeChanged({}, VerticalSortHint);
    const QModelIndexList kept = persistentIndexList();
    QModelIndexList moved;
    for (const QModelIndex& index : kept) {
        const Row& was = rowAt(index);
        const auto same = std::ranges::find_if(
            rows, [&](const Row& row) { return row.place == was.place && row.code == was.code; });
        moved.append(index.parent().isValid() || same == rows.end()
                         ? QModelIndex()
                         : createIndex(static_cast<int>(same - rows.begin()), 0));
    }
    changePersistentIndexList(kept, moved);
    rows_ = std::move(rows);
    emit layoutChanged({}, VerticalSortHint);
}

ProblemTree::Row ProblemTree::rowOf(const Finding& finding) {
    return {finding.message,
            finding.code,
            finding.severity,
            finding.accepted,
            finding.cells.empty() ? std::nullopt : std::optional(finding.cells.front()),
            {}};
}

std::vector<ProblemTree::Row> ProblemTree::listRows() const {
    const ProblemList& problems = model_.problems();
    std::vector<Row> rows;
    rows.reserve(problems.causes.size());
    for (const Cause& cause : problems.causes) {
        Row& row = rows.emplace_back(rowOf(cause.headline(problems.findings)));
        for (const std::size_t index : cause.folded()) {
            row.children.push_back(rowOf(problems.findings[index]));
        }
    }
    return rows;
}

/// An index's id is 0 for a cause, and for a child one more than its parent's row.
QModelIndex ProblemTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
}

QModelIndex ProblemTree::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

const Cause& ProblemTree::causeAt(const QModelIndex& index) const {
    return model_.problems().causes[index.internalId() == 0 ? index.row() : index.internalId() - 1];
}

const ProblemTree::Row& ProblemTree::rowAt(const QModelIndex& index) const {
    return (index.internalId() == 0 ? rows_ : rows_[index.internalId() - 1].children)[index.row()];
}

int ProblemTree::rowCount(const QModelIndex& parent) const {
    return static_cast<int>((parent.isValid() ? rowAt(parent).children : rows_).size());
}

int ProblemTree::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

const Finding& ProblemTree::findingAt(const QModelIndex& index) const {
    const std::vector<Finding>& findings = model_.problems().findings;
    return index.internalId() == 0 ? causeAt(index).headline(findings)
                                   : findings[causeAt(index).folded()[index.row()]];
}

std::vector<const Finding*> ProblemTree::findingsUnder(const QModelIndex& index) const {
    if (index.internalId() != 0) {
        return {&findingAt(index)};
    }
    std::vector<const Finding*> findings;
    for (const std::size_t member : causeAt(index).members) {
        findings.push_back(&model_.problems().findings[member]);
    }
    return findings;
}

QModelIndex ProblemTree::indexOf(const Finding& finding) const {
    for (int row = 0; row < rowCount({}); ++row) {
        const QModelIndex cause = index(row, 0, {});
        if (findingAt(cause) == finding) {
            return cause;
        }
        for (int child = 0; child < rowCount(cause); ++child) {
            if (findingAt(index(child, 0, cause)) == finding) {
                return index(child, 0, cause);
            }
        }
    }
    return {};
}

QVariant ProblemTree::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }
    const Row& row = rowAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return qt(row.message + " [" + row.code + "]") +
               (row.children.empty() ? "" : tr(" and %1 more").arg(row.children.size()));
    case Qt::DecorationRole: return icon(row.accepted ? "accepted" : qt(toString(row.severity)));
    case kCodeRole: return qt(row.code);
    default: return {};
    }
}

} // namespace mapkiln
