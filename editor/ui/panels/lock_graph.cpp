#include "editor/ui/panels/lock_graph.h"

#include "bake/map/wiring.h"
#include "bake/overlays/entity_colours.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/canvas/dungeon_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/maps/navigation.h"

#include <QMouseEvent>

#include <utility>

namespace mapkiln {

namespace {

constexpr int kGraphRow = 22;
constexpr int kGraphIndent = 18;
constexpr int kGraphBadge = 16;

/// The start has the first line.
QRectF badgeOfRow(std::size_t index, const LockTreeRow& row) {
    return {4.0 + (row.hasWay ? row.depth + 1 : 0) * kGraphIndent,
            static_cast<double>(index + 1) * kGraphRow + 3, kGraphBadge, kGraphBadge};
}

} // namespace

LockGraph::LockGraph(EditorModel& model) : model_(model) {
    setObjectName("lock-graph");
    setAccessibleName(tr("Locks and keys"));
    connect(&model, &EditorModel::mapChanged, this, &LockGraph::followProof);
    connect(&model, &EditorModel::toolChanged, this, [this] {
        if (std::exchange(selected_, model_.workspace().marks().entity) !=
            model_.workspace().marks().entity) {
            update();
        }
    });
    followProof();
}

void LockGraph::followProof() {
    const Proof* proof = model_.baked().reach().proof();
    if (const auto graph = proof != nullptr ? proof->graph : nullptr; std::exchange(graph_, graph) != graph) {
        rows_ = proof != nullptr ? lockTreeOf(*proof) : std::vector<LockTreeRow>{};
        setMinimumHeight(static_cast<int>(rows_.size() + 1) * kGraphRow);
        update();
    }
}

QString LockGraph::labelOf(const LockTreeRow& row) const {
    const Entity& entity = graph_->rules()[row.entity];
    const std::string& id = graph_->rules().idOf(row.entity).name();
    QString label = qt(id);
    if (entity.type == EntityType::Lock) {
        label += (entity.spends() ? tr(": spends %1") : tr(": needs %1")).arg(qt(entity.item()));
    } else if (entity.type == EntityType::Gate) {
        label += tr(": open when %1").arg(qt(entity.when()));
    } else if (entity.type == EntityType::Switch) {
        label += QString(": %1s %2").arg(qt(valueText(entity[kDoesField])), qt(entity.flag()));
    } else if (entity.type == EntityType::Item && !id.starts_with(entity.item())) {
        label += ": " + qt(entity.item());
    }
    const QString fault = !row.hasWay              ? tr("no way there")
                          : isBarrier(entity.type) ? tr("never opened")
                                                   : tr("never reached");
    return row.isReached ? label : QString("%1 (%2)").arg(label, fault);
}

/// Each name has an upright line of its own, which its items or switches join and its locks and gates branch
/// from.
void LockGraph::paintKeyLines(QPainter& painter, double from) const {
    const DungeonRules& rules = graph_->rules();
    std::map<std::string, std::vector<std::size_t>> users;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const Entity& entity = rules[rows_[index].entity];
        users[nameChangedBy(entity)].push_back(index);
        for (const std::string& name : namesAskedBy(entity)) {
            users[name].push_back(index);
        }
    }
    users.erase("");
    const auto isLock = [&](std::size_t index) { return isBarrier(rules[rows_[index].entity].type); };
    std::erase_if(users, [&](const auto& entry) {
        return std::ranges::none_of(entry.second, isLock) || std::ranges::all_of(entry.second, isLock);
    });
    const double pitch = std::min(14.0, (width() - from - 20) / static_cast<double>(users.size() + 1));
    for (double x = from + 16; const auto& [name, indices] : users) {
        const Colour colour = colourOfName(name).toward(mapColours().ink, 25);
        const auto yOf = [&](std::size_t index) { return badgeOfRow(index, rows_[index]).center().y(); };
        painter.setPen(cosmeticPen(colour, 1.5));
        painter.setBrush(qt(colour));
        painter.drawLine(QLineF(x, yOf(indices.front()), x, yOf(indices.back())));
        for (const std::size_t index : indices) {
            const QPointF end(from, yOf(index));
            painter.drawLine(end, {x, end.y()});
            isLock(index) ? painter.drawPolygon(QPolygonF({end, end + QPointF(6, -3), end + QPointF(6, 3)}))
                          : painter.drawEllipse(end, 2, 2);
        }
        x += pitch;
    }
}

void LockGraph::paintEvent(QPaintEvent* event) {
    if (graph_ == nullptr) {
        return;
    }
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.drawText(QRect(4, 0, width(), kGraphRow), Qt::AlignVCenter, tr("Start"));
    double right = 0;
    for (std::size_t index = 0; index < rows_.size(); ++index) {
        const LockTreeRow& row = rows_[index];
        const QRectF badge = badgeOfRow(index, row);
        const QRectF text(badge.right() + 5, badge.top() - 3, width() * 0.8 - badge.right(), kGraphRow);
        const QString label =
            fontMetrics().elidedText(labelOf(row), Qt::ElideRight, static_cast<int>(text.width()));
        right = std::max(right, text.left() + fontMetrics().horizontalAdvance(label) + 8);
        if (row.hasWay) {
            const QPointF corner(badge.center().x() - kGraphIndent, badge.center().y());
            painter.setPen(palette().placeholderText().color());
            painter.drawPolyline(QPolygonF(
                {{corner.x(), row.parent ? badgeOfRow(*row.parent, rows_[*row.parent]).bottom() : kGraphRow},
                 corner,
                 {badge.left(), corner.y()}}));
        }
        if (!event->rect().intersects(QRect(0, static_cast<int>(text.top()), width(), kGraphRow))) {
            continue;
        }
        const Entity& entity = graph_->rules()[row.entity];
        if (graph_->rules().idOf(row.entity) == selected_) {
            painter.fillRect(QRectF(badge.left() - 2, text.top(), width(), kGraphRow),
                             qt(mapColours().accent.withAlpha(70)));
        }
        paintBadge(painter, badge, entity, entityColour(entity));
        painter.setPen(row.isReached ? palette().text().color() : qt(kErrorColour));
        painter.drawText(text, Qt::AlignVCenter, label);
    }
    paintKeyLines(painter, right);
}

void LockGraph::mousePressEvent(QMouseEvent* event) {
    if (const int index = event->position().toPoint().y() / kGraphRow - 1;
        index >= 0 && index < std::ssize(rows_)) {
        const EntityIndex entity = rows_[index].entity;
        model_.workspace().selectEntity(graph_->rules().idOf(entity));
        lookAtCells(model_, graph_->rules()[entity].cells);
    }
}

} // namespace mapkiln
