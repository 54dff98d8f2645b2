#pragma once

#include "editor/ui/canvas/map_marks.h"

namespace mapkiln {

/// The icon's name in `icons.svg`.
QString iconNameOf(EntityType type);
/// A rounded tile with the entity's icon on it.
void paintBadge(QPainter& painter, const QRectF& tile, const Entity& entity, Colour colour);

/// `isUsed` tells, by place in the order of ids, which items are taken and which locks are open.
void paintDungeon(const PaintContext& context, const Entities& entities,
                  const std::function<bool(int)>& isUsed = {});

/// Arrows from warps to their ends, and from items to the locks that need them. The selected entity is
/// outlined, and its arrows stand out.
void paintDungeonLinks(const PaintContext& context, const Entities& entities,
                       const std::optional<EntityId>& selected);

} // namespace mapkiln
