#include "editor/ui/panels/problem_tree.h"

#include "editor/ui/look/icons.h"

namespace mapkiln {

ProblemTree::ProblemTree(const EditorModel& model, QObject* parent)
    : QAbstractItemModel(parent), model_(model) {
    for (const auto signal : {&EditorModel::mapChanged, &EditorModel::artChanged}) {
        connect(&model, signal, this, [this] {
            beginResetModel();
            endResetModel();
        });
    }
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
