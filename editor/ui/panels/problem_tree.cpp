#include "editor/ui/panels/problem_tree.h"

#include "editor/ui/look/icons.h"
#include "editor/ui/qt_values.h"

namespace mapkiln {

void ProblemTree::setProblems(ProblemList problems) {
    beginResetModel();
    problems_ = std::move(problems);
    endResetModel();
}

/// An index's id is 0 for a cause, and for a child one more than its parent's row.
QModelIndex ProblemTree::index(int row, int column, const QModelIndex& parent) const {
    return hasIndex(row, column, parent) ? createIndex(row, column, parent.row() + 1) : QModelIndex();
}

QModelIndex ProblemTree::parent(const QModelIndex& child) const {
    return child.internalId() == 0 ? QModelIndex() : createIndex(static_cast<int>(child.internalId()) - 1, 0);
}

const Cause& ProblemTree::causeAt(const QModelIndex& index) const {
    return problems_.causes[index.internalId() == 0 ? index.row() : index.internalId() - 1];
}

int ProblemTree::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) {
        return static_cast<int>(problems_.causes.size());
    }
    return parent.internalId() == 0 ? static_cast<int>(causeAt(parent).folded().size()) : 0;
}

int ProblemTree::columnCount(const QModelIndex& /*parent*/) const {
    return 1;
}

const Finding& ProblemTree::findingAt(const QModelIndex& index) const {
    const std::vector<Finding>& findings = problems_.findings;
    return index.internalId() == 0 ? causeAt(index).headline(findings)
                                   : findings[causeAt(index).folded()[index.row()]];
}

std::vector<const Finding*> ProblemTree::findingsUnder(const QModelIndex& index) const {
    if (index.internalId() != 0) {
        return {&findingAt(index)};
    }
    std::vector<const Finding*> findings;
    for (const std::size_t member : causeAt(index).members) {
        findings.push_back(&problems_.findings[member]);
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
    const Finding& finding = findingAt(index);
    if (!problems_.unjoined.empty() && index == this->index(0, 0, {}) && role != kCodeRole) {
        return role == Qt::DisplayRole      ? qt(finding.message)
               : role == Qt::DecorationRole ? icon("tool-door")
                                            : QVariant();
    }
    switch (role) {
    case Qt::DisplayRole:
        return qt(finding.message + " [" + std::string(toString(finding.code)) + "]") +
               (rowCount(index) == 0 ? "" : tr(" and %1 more").arg(rowCount(index)));
    case Qt::DecorationRole: return icon(finding.accepted ? "accepted" : qt(toString(finding.severity)));
    case kCodeRole: return qt(toString(finding.code));
    default: return {};
    }
}

} // namespace mapkiln
