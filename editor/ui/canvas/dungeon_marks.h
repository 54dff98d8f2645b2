#pragma once

#include "bake/proof/player.h"
#include "editor/ui/canvas/map_marks.h"

namespace mapkiln {

/// The icon's name in `icons.svg`.
QString iconNameOf(EntityType type);
/// A rounded tile with the entity's icon on it.
void paintBadge(QPainter& painter, const QRectF& tile, const Entity& entity, Colour colour);

/// For `paintDungeon`: the gates that are open for a player who has these.
std::function<bool(int)> gatesOpenWith(const NameCounts& names, const Entities& entities);

/// `isUsed` tells, by place in the order of ids, which items are taken and which locks and gates are open.
void paintDungeon(const PaintContext& context, const Entities& entities,
                  const std::function<bool(int)>& isUsed = {});

/// Arrows from warps to their ends, and from items and switches to the locks and gates that ask about them.
/// The selected entity is outlined, and its arrows stand out.
void paintDungeonLinks(const PaintContext& context, const Entities& entities,
                       const std::optional<EntityId>& selected, const CellRect& sheet);

} // namespace mapkiln
