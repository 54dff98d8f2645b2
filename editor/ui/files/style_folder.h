#pragma once

#include "editor/ui/files/library_files.h"

namespace mapkiln {

/// The saved styles, which are offered whichever map is open.
LibraryKind styleFiles();

/// With its paths relative to the map. Throws a `FileError`.
Style loadStyleFor(const EditorModel& model, const std::filesystem::path& file);

struct OfferedStyle {
    enum class Source { Map, BuiltIn, Saved, SingleMesh };

    Style style;
    Source source = Source::Map;
    /// Why a saved style cannot be read. The style then has only a name.
    QString error = {};

    bool operator==(const OfferedStyle&) const = default;
};

/// All that the map can be painted with. A style of the map's own takes the place of a built-in one of its
/// name, and of a saved one that it equals.
std::vector<OfferedStyle> offeredStyles(const EditorModel& model);

QString noRoomForStyle();

} // namespace mapkiln
