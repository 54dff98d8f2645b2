#pragma once

#include "editor/ui/editor_model.h"

#include <QAbstractItemModel>

namespace mapkiln {

/// A row for each cause, with what follows from it as children. There can be thousands, and they can change
/// with every cell of a stroke. A cause that outlasts an edit keeps its persistent index, and so stays
/// unfolded.
class ProblemTree final : public QAbstractItemModel {
public:
    /// The role that gives a row's code.
    static constexpr int kCodeRole = Qt::UserRole;

    ProblemTree(const EditorModel& model, QObject* parent);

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
    /// A copy of what a row shows, which stays as it is until the view is told of the change.
    struct Row {
        std::string message;
        std::string code;
        Severity severity = Severity::Error;
        bool accepted = false;
        /// The first cell, which with the code tells a cause from the others.
        std::optional<Cell> place;
        std::vector<Row> children;

        bool operator==(const Row&) const = default;
    };

    static Row rowOf(const Finding& finding);
    std::vector<Row> listRows() const;
    void followProblems();
    const Row& rowAt(const QModelIndex& index) const;
    const Cause& causeAt(const QModelIndex& index) const;

    const EditorModel& model_;
    std::vector<Row> rows_;
};

} // namespace mapkiln
