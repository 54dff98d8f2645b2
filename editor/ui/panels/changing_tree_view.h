#pragma once

#include <QStylePainter>
#include <QTreeView>

namespace mapkiln {

/// A tree of one column and two levels, for a model whose layout changes often. It then repaints only the
/// rows that look different.
class ChangingTreeView final : public QTreeView {
public:
    void setModel(QAbstractItemModel* model) override;

protected:
    void updateGeometries() override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// All that decides how a row looks.
    struct ShownRow {
        QRect rect;
        QString text;
        qint64 icon = 0;
        bool hasChildren = false;
        bool isExpanded = false;
        bool isSelected = false;
        bool isCurrent = false;

        bool operator==(const ShownRow&) const = default;
    };

    void followLayout();
    void updateScrollRange();
    QList<ShownRow> visibleRows() const;
    QRect wholeWidthOf(const ShownRow& row) const;
    void paintRow(QStylePainter& painter, const ShownRow& row, const QModelIndex& index) const;

    QList<ShownRow> painted_;
    bool isFollowingLayout_ = false;
};

} // namespace mapkiln
