#pragma once

#include <QIcon>

namespace mapkiln {

/// The drawing of that name in `icons.svg`, in the palette's colour for text. Null if there is none.
QIcon icon(const QString& name);

} // namespace mapkiln
