#include "editor/ui/maps/overview.h"

#include "editor/ui/canvas/captions.h"
#include "editor/ui/canvas/level_marks.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/maps/navigation.h"

#include <QApplication>
#include <QMouseEvent>

#include <cmath>
#include <numeric>
#include <utility>

namespace mapkiln {

namespace {

constexpr double kLevelRadius = 4.5;
constexpr Colour kOneWayColour = Colour::hex(0xC77DFF);

Colour colourOfLevel(const LevelProblems& problems) {
    if (problems.counts.errors > 0) {
        return kErrorColour;
    }
    if (problems.isUnreached) {
        return mapColours().backdrop.toward(mapColours().ink, 35);
    }
    return problems.counts.warnings > 0 ? kWarningColour : mapColours().accent;
}

} // namespace

Overview::Overview(EditorModel& model) : model_(model) {
    setObjectName("overview-graph");
    setAccessibleName(tr("Overview of the maps"));
    setMouseTracking(true);
    connect(&model, &EditorModel::panelsDue, this, &Overview::followMap);
}

void Overview::followMap() {
    if (!isVisible()) {
        return;
    }
    packing_ = model_.map().settings.packing;
    problems_ = problemsByLevel(model_.problems(), packing_);
    if (WarpGraph graph = WarpGraph::of(model_.map()); graph != graph_) {
        graph_ = std::move(graph);
        points_.clear();
        pointed_.reset();
        layoutJob_.start([this, graph = graph_](const Progress& progress) {
            return [this, points = layOut(graph, progress)] { takeLayout(points); };
        });
    }
    update();
}

void Overview::takeLayout(std::vector<Point> points) {
    // The viewport counts in whole cells, and limits their size.
    constexpr double kCellsToAnEdge = 4;
    Size size{1, 1};
    for (Point& point : points) {
        point = {(point.x + 0.5) * kCellsToAnEdge, (point.y + 0.5) * kCellsToAnEdge};
        size = {std::max(size.width, static_cast<int>(point.x + kCellsToAnEdge)),
                std::max(size.height, static_cast<int>(point.y + kCellsToAnEdge))};
    }
    points_ = std::move(points);
    viewport_.setWorld({{}, size});
    update();
}

std::optional<QPointF> Overview::pixelOfLevel(std::size_t level) const {
    return level < points_.size() ? std::optional(qt(viewport_.pixelOf(points_[level]))) : std::nullopt;
}

std::optional<std::size_t> Overview::levelNear(QPointF pixel) const {
    std::optional<std::size_t> nearest;
    double least = 4 * kLevelRadius;
    for (std::size_t level = 0; level < points_.size(); ++level) {
        if (const double distance = QLineF(pixel, *pixelOfLevel(level)).length(); distance < least) {
            least = distance;
            nearest = level;
        }
    }
    return nearest;
}

void Overview::paintEdges(QPainter& painter) const {
    for (const auto& [from, to, isTwoWay, isIntoHub] : graph_.edges) {
        const bool isPointed = pointed_ == from || pointed_ == to;
        if (isIntoHub && !isPointed) {
            continue;
        }
        const QColor colour = qt((isTwoWay ? mapColours().ink : kOneWayColour)
                                     .withAlpha(isPointed  ? 255
                                                : isTwoWay ? 70
                                                           : 170));
        const QLineF back(*pixelOfLevel(to), *pixelOfLevel(from));
        painter.setPen(QPen(colour, isPointed ? 2 : 1));
        painter.drawLine(back);
        if (!isTwoWay) {
            const auto along = [&](double length, double turn) {
                return back.p1() + QLineF::fromPolar(length, back.angle() + turn).p2();
            };
            painter.setBrush(colour);
            painter.drawPolygon(QPolygonF({along(kLevelRadius + 1, 0), along(13, 12), along(13, -12)}));
        }
    }
}

void Overview::paintLevels(QPainter& painter) const {
    const PackedLevel* shown = model_.browser().level();
    for (std::size_t level = 0; level < points_.size(); ++level) {
        const bool isShown = shown != nullptr && shown->id == packing_.levels()[level].id;
        const double radius = isShown || pointed_ == level ? 1.6 * kLevelRadius : kLevelRadius;
        painter.setPen(QPen(qt(isShown ? mapColours().ink : mapColours().backdrop), isShown ? 2 : 1));
        painter.setBrush(qt(colourOfLevel(problems_[level])));
        painter.drawEllipse(*pixelOfLevel(level), radius, radius);
    }
}

/// Where names would overlap, the pointed level and its neighbours win; then levels with errors, and hubs.
void Overview::paintNames(QPainter& painter) const {
    std::vector<std::tuple<bool, bool, bool, int>> ranks(points_.size());
    for (std::size_t level = 0; level < ranks.size(); ++level) {
        ranks[level] = {pointed_ == level, false, problems_[level].counts.errors > 0, 0};
    }
    for (const WarpGraph::Edge& edge : graph_.edges) {
        for (const std::size_t end : {edge.from, edge.to}) {
            std::get<1>(ranks[end]) |= pointed_ == edge.from || pointed_ == edge.to;
            ++std::get<3>(ranks[end]);
        }
    }
    std::vector<std::size_t> order(points_.size());
    std::iota(order.begin(), order.end(), 0);
    std::ranges::stable_sort(order, std::greater(), [&](std::size_t level) { return ranks[level]; });
    LabelPainter labels(painter, rect(), pointed_ ? 2 : 12);
    for (const std::size_t level : order) {
        const bool isNear = std::get<0>(ranks[level]) || std::get<1>(ranks[level]);
        const QString name = qt(packing_.levels()[level].name());
        if (!pointed_ || isNear) {
            labels.paintAbove(*pixelOfLevel(level) - QPointF(0, kLevelRadius + 2),
                              pointed_ == level ? name + ": " + qt(toString(problems_[level].counts)) : name);
        }
    }
}

void Overview::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), qt(mapColours().backdrop));
    if (points_.empty()) {
        painter.drawText(rect(), Qt::AlignCenter, tr("Laying out the maps…"));
        return;
    }
    painter.setRenderHint(QPainter::Antialiasing);
    paintEdges(painter);
    paintLevels(painter);
    paintNames(painter);
    paintLegend(painter, rect(), Corner::TopLeft,
                {{kErrorColour, "Has errors"},
                 {kWarningColour, "Has warnings"},
                 {colourOfLevel({{}, true}), "Never reached"},
                 {kOneWayColour, "One way"}});
}

void Overview::resizeEvent(QResizeEvent* /*event*/) {
    viewport_.resize({width(), height()});
    viewport_.setWorld(viewport_.world());
}

void Overview::mousePressEvent(QMouseEvent* event) {
    pressedAt_ = draggedTo_ = event->position();
}

void Overview::mouseMoveEvent(QMouseEvent* event) {
    if (event->buttons() != Qt::NoButton) {
        viewport_.pan(pixelOf(std::exchange(draggedTo_, event->position())), pixelOf(event->position()));
    }
    pointed_ = levelNear(event->position());
    setCursor(pointed_ ? Qt::PointingHandCursor : Qt::OpenHandCursor);
    update();
}

void Overview::mouseReleaseEvent(QMouseEvent* event) {
    const bool isClick =
        (event->position() - pressedAt_).manhattanLength() < QApplication::startDragDistance();
    if (const std::optional<std::size_t> level = levelNear(event->position());
        level && isClick && event->button() == Qt::LeftButton) {
        pointed_.reset();
        showLevel(model_, packing_.levels()[*level]);
    }
}

void Overview::wheelEvent(QWheelEvent* event) {
    constexpr double kNotch = 120;
    viewport_.zoom(std::pow(1.25, event->angleDelta().y() / kNotch), pixelOf(event->position()));
    update();
}

} // namespace mapkiln
