#include "editor/ui/canvas/dungeon_marks.h"

#include "bake/map/condition.h"
#include "bake/map/wiring.h"
#include "bake/overlays/entity_colours.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/look/icons.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/qt_values.h"

#include <QPainterPath>

namespace mapkiln {

namespace {

constexpr Colour kBadgeInk = Colour::hex(0x14171C);

/// A badge stays legible when the cells are small.
double badgeSide(const PaintContext& context) {
    return std::max(1.0, (context.scale >= 5 ? 14 : 8) / context.scale);
}

Cell middleCellOf(const Entity& entity) {
    const Cell centre = boundsOf(entity.cells).centre();
    return entity.covers(centre) ? centre : entity.cells[entity.cells.size() / 2];
}

/// A door across a border shows in both screens.
std::vector<Cell> badgeCellsOf(const Entity& entity, double side) {
    constexpr std::size_t kLargestDoor = 4;
    return entity.controlsPassage() && entity.cells.size() <= kLargestDoor && side <= 1
               ? entity.cells
               : std::vector{middleCellOf(entity)};
}

void paintNoteText(const PaintContext& context, const Entity& note) {
    QPainter& painter = context.painter;
    painter.save();
    const QPointF at =
        painter.transform().map(middleOf(middleCellOf(note)) + QPointF(badgeSide(context) * 0.7, 0));
    painter.resetTransform();
    painter.setPen(qt(mapColours().ink));
    painter.drawText(
        at + QPointF(0, painter.fontMetrics().ascent() / 2.0 - 1),
        painter.fontMetrics().elidedText(qt(valueText(note[kTextField])).simplified(), Qt::ElideRight, 220));
    painter.restore();
}

/// It bows to one side, so that the two of a pair of stairs do not hide each other.
void paintArrow(const PaintContext& context, Cell from, Cell to, const QPen& pen) {
    if (from == to) {
        return;
    }
    const QLineF chord(middleOf(from), middleOf(to));
    const QPointF control = chord.center() + QPointF(chord.dy(), -chord.dx()) * 0.08;
    const auto toward = [&](QPointF end, double length, double turn) {
        return end + QLineF::fromPolar(length, QLineF(end, control).angle() + turn).p2();
    };
    const double gap = std::min(badgeSide(context) * 0.6, chord.length() / 3);
    const QPointF endPoint = toward(chord.p2(), gap, 0);
    QPainterPath curve(toward(chord.p1(), gap, 0));
    curve.quadTo(control, endPoint);
    context.painter.strokePath(curve, pen);
    const double head = 9 / context.scale;
    context.painter.setPen(Qt::NoPen);
    context.painter.setBrush(pen.color());
    context.painter.drawPolygon(
        QPolygonF({endPoint, toward(endPoint, head, 22), toward(endPoint, head, -22)}));
}

/// A warp's is solid, and a key's or a switch's is dashed.
void paintLink(const PaintContext& context, const Entity& from, Cell to, bool isSelected) {
    const Colour colour =
        entityColour(from).toward(mapColours().ink, currentTheme() == Theme::Light ? 45 : 0);
    paintArrow(context, middleCellOf(from), to,
               cosmeticPen(colour.withAlpha(isSelected ? 255 : 150), isSelected ? 2 : 1,
                           from.to() ? Qt::SolidLine : Qt::DashLine));
}

} // namespace

QString iconNameOf(EntityType type) {
    return "entity-" + qt(toString(type));
}

void paintBadge(QPainter& painter, const QRectF& tile, const Entity& entity, Colour colour) {
    painter.save();
    painter.setPen(cosmeticPen(kBadgeInk, 1));
    painter.setBrush(qt(colour));
    painter.drawRoundedRect(tile, tile.width() / 5, tile.width() / 5);
    painter.translate(tile.center());
    painter.rotate(90 * number(opposite(entity.direction().value_or(Compass::South))));
    paintIcon(painter, iconNameOf(entity.type), tile.translated(-tile.center()), qt(kBadgeInk));
    painter.restore();
}

namespace {

void paintEntity(const PaintContext& context, const Entity& entity, Colour colour, bool isGone) {
    const double side = badgeSide(context);
    const bool isFaint = isGone || !entity.info().affectsPlay;
    for (const Cell cell : entity.cells) {
        if (entity.cells.size() > 1 && context.visible.contains(cell)) {
            context.painter.fillRect(rectOf(CellRect::around(cell, 0)),
                                     qt(colour.withAlpha(isFaint ? 35 : 150)));
        }
    }
    // An open gate may shut again, so it stays in sight.
    const double opacity = context.painter.opacity();
    context.painter.setOpacity(!isGone ? opacity : opacity / (entity.type == EntityType::Gate ? 3 : 6));
    for (const Cell cell : badgeCellsOf(entity, side)) {
        paintBadge(context.painter, {middleOf(cell) - QPointF(side, side) / 2, QSizeF(side, side)}, entity,
                   colour);
    }
    context.painter.setOpacity(opacity);
    if (entity.has(kTextField) && context.scale >= 5) {
        paintNoteText(context, entity);
    }
}

} // namespace

std::function<bool(int)> gatesOpenWith(const NameCounts& names, const Entities& entities) {
    std::vector<bool> isOpen;
    for (const auto& [id, entity] : named(entities)) {
        const Condition condition = entity.when().empty() ? Condition{} : Condition::parse(entity.when());
        isOpen.push_back(!condition.tests.empty() && holds(condition.tests, [&](int index) {
            const std::string& name = condition.names[index];
            return names.contains(name) ? names.at(name) : 0;
        }));
    }
    return [isOpen = std::move(isOpen)](int index) { return isOpen[index]; };
}

void paintDungeon(const PaintContext& context, const Entities& entities,
                  const std::function<bool(int)>& isUsed) {
    // Passages go first, as other things may lie on them.
    for (const bool paintsPassages : {true, false}) {
        for (int index = 0; const auto& [id, entity] : named(entities)) {
            const bool isGone = isUsed && isUsed(index);
            ++index;
            if (entity.controlsPassage() != paintsPassages || entity.isAnywhere() ||
                boundsOf(entity.cells).inset(-16).within(context.visible).empty()) {
                continue;
            }
            paintEntity(context, entity, entityColour(entity), isGone);
        }
    }
}

void paintDungeonLinks(const PaintContext& context, const Entities& entities,
                       const std::optional<EntityId>& selected, const CellRect& sheet) {
    // Any small key fits any door. Beyond this many pairs, only the selected entity's are drawn.
    constexpr std::size_t kMaxPairs = 9;
    constexpr int kMaxWarpArrows = 100;
    const auto endsHere = [&](const Entities::value_type& entry) {
        return entry.second.to() && !entry.second.isAnywhere() && sheet.contains(*entry.second.to());
    };
    const bool hasFewWarps = std::ranges::count_if(entities, endsHere) <= kMaxWarpArrows;
    using Entries = std::vector<const Entities::value_type*>;
    std::map<std::string, std::pair<Entries, Entries>> byName;
    for (const auto& entry : named(entities)) {
        const auto& [id, entity] = entry;
        if (endsHere(entry) && (hasFewWarps || id == selected)) {
            paintLink(context, entity, *entity.to(), id == selected);
        } else if (const std::string name = nameChangedBy(entity); !name.empty()) {
            byName[name].first.push_back(&entry);
        }
        for (const std::string& name : namesAskedBy(entity)) {
            byName[name].second.push_back(&entry);
        }
    }
    for (const auto& [name, users] : byName) {
        for (const auto* item : users.first) {
            for (const auto* lock : users.second) {
                if (const bool isSelected = item->first == selected || lock->first == selected;
                    isSelected || users.first.size() * users.second.size() <= kMaxPairs) {
                    paintLink(context, item->second, middleCellOf(lock->second), isSelected);
                }
            }
        }
    }
    if (selected && entities.contains(*selected)) {
        const Entity& entity = entities.at(*selected);
        const double half = badgeSide(context) / 2 + 2 / context.scale;
        context.painter.setPen(cosmeticPen(mapColours().ink, 2));
        context.painter.setBrush(Qt::NoBrush);
        context.painter.drawRect(
            rectOf(boundsOf(entity.cells)) |
            QRectF(middleOf(middleCellOf(entity)) - QPointF(half, half), QSizeF(2 * half, 2 * half)));
    }
}

} // namespace mapkiln
