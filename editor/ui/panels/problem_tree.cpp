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

/// A reset lays the whole list out again, and folds it. So there is none if every row stays in its place, and
/// one at most has changed.
void ProblemTree::followProblems() {
    std::vector<Row> rows = listRows();
    const auto [was, is] = std::ranges::mismatch(rows_, rows);
    if (was == rows_.end() && is == rows.end()) {
        return;
    }
    if (rows.size() == rows_.size() && was->children == is->children &&
        std::equal(was + 1, rows_.end(), is + 1)) {
        *was = std::move(*is);
        const QModelIndex changed = indexAtPlace(static_cast<int>(was - rows_.begin()));
        emit dataChanged(changed, changed);
        return;
    }
    beginResetModel();
    rows_ = std::move(rows);
    endResetModel();
}

QModelIndex ProblemTree::indexAtPlace(int place) const {
    for (int row = 0;; ++row) {
        const QModelIndex cause = index(row, 0, {});
        if (place <= rowCount(cause)) {
            return place == 0 ? cause : index(place - 1, 0, cause);
        }
        place -= 1 + rowCount(cause);
    }
}

std::vector<ProblemTree::Row> ProblemTree::listRows() const {
    const ProblemList& problems = model_.problems();
    std::vector<Row> rows;
    const auto add = [&](const Finding& finding, std::size_t children) {
        rows.push_back({finding.message, finding.code, finding.severity, finding.accepted, children});
    };
    for (const Cause& cause : problems.causes) {
        add(cause.headline(problems.findings), cause.folded().size());
        for (const std::size_t index : cause.folded()) {
            add(problems.findings[index], 0);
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

int ProblemTree::rowCount(const QModelIndex& parent) const {
    const auto causes = static_cast<int>(model_.problems().causes.size());
    if (!parent.isValid()) {
        return causes;
    }
    return parent.internalId() == 0 && parent.row() < causes
               ? static_cast<int>(causeAt(parent).folded().size())
               : 0;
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
    // The view can ask between a change to the findings and the reset that follows it.
    if (!index.isValid() || index.row() >= rowCount(index.parent())) {
        return {};
    }
    const Finding& finding = findingAt(index);
    switch (role) {
    case Qt::DisplayRole:
        return qt(finding.message + " [" + finding.code + "]") +
               (rowCount(index) > 0 ? tr(" and %1 more").arg(rowCount(index)) : "");
    case Qt::DecorationRole: return icon(finding.accepted ? "accepted" : qt(toString(finding.severity)));
    case kCodeRole: return qt(finding.code);
    default: return {};
    }
}

} // namespace mapkiln
