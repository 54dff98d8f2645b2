#pragma once

#include "editor/core/problem_list.h"

#include <QAbstractItemModel>

namespace mapkiln {

/// A row for each cause, with what follows from it as children.
class ProblemTree final : public QAbstractItemModel {
public:
    /// The role that gives a row's code.
    static constexpr int kCodeRole = Qt::UserRole;

    using QAbstractItemModel::QAbstractItemModel;

    /// Resets the model.
    void setProblems(ProblemList problems);

    const Finding& findingAt(const QModelIndex& index) const;
    /// The findings that a row stands for: its own, and any folded under it.
    std::vector<const Finding*> findingsUnder(const QModelIndex& index) const;
    /// Invalid if no row shows it.
    QModelIndex indexOf(const Finding& finding) const;

    QModelIndex index(int row, int column, const QModelIndex& parent) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent) const override;
    int columnCount(const QModelIndex& parent) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    const Cause& causeAt(const QModelIndex& index) const;

    ProblemList problems_;
};

} // namespace mapkiln
