#pragma once

#include "bake/proof/lock_tree.h"
#include "editor/ui/editor_model.h"

#include <QWidget>

namespace mapkiln {

/// A tree of what lies behind each lock, with a line from each item to the locks that need it. A click
/// selects the entity.
class LockGraph final : public QWidget {
public:
    explicit LockGraph(EditorModel& model);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    void followProof();
    QString labelOf(const LockTreeRow& row) const;
    void paintKeyLines(QPainter& painter, double from) const;

    EditorModel& model_;
    /// The entities that the rows refer to. Null if there are none.
    std::shared_ptr<const RegionGraph> graph_;
    std::vector<LockTreeRow> rows_;
    std::optional<EntityId> selected_;
};

} // namespace mapkiln
