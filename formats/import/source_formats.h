#pragma once

#include "formats/import/levels/level.h"
#include "formats/import/levels/source_world.h"

#include <span>

namespace mapkiln {

struct MapFormat {
    /// The format's features, which decide the import options that apply.
    struct Has {
        bool values = false;
        bool layers = false;
        bool gaps = false;
        bool worlds = false;
    };

    std::string_view name;
    /// In lower case. The first is the usual one.
    std::vector<std::string_view> endings;
    Has has;
    /// Null for the native format, which holds a whole map.
    SourceWorld (*read)(const SourceFile& file, const ImportOptions& options);
    /// Null if the format has no layers or values to look into.
    LevelReader readLevels = nullptr;
    /// Null if it is only read.
    std::string (*write)(const Map& map) = nullptr;
    /// Lists the parts of this map that the format cannot store.
    std::vector<std::string> (*loses)(const Map& map) = nullptr;
    /// A file that must lie beside it.
    std::string_view companion = {};
    std::string (*writeCompanion)() = nullptr;

    bool isNative() const { return read == nullptr; }
};

/// Other tools' formats.
std::span<const MapFormat> sourceFormats();

/// The format among these whose extension ends the name, or null.
const MapFormat* formatForExtension(std::span<const MapFormat> formats, std::string_view name);

/// Detects the format by extension, or by contents if the extension is unknown or ambiguous. Null for a
/// native map.
const MapFormat* sourceFormatOf(const SourceFile& file);

class TiledLibrary;

/// The levels of another tool's file, with the walls of `options.with` laid over them. Tiled maps that are
/// read with one `library` share their tile sets, templates and projects, which are then members of the
/// library's source and not of theirs.
SourceWorld readSourceWorld(const SourceFile& file, const ImportOptions& options,
                            TiledLibrary* library = nullptr);

/// The format's `readLevels`, using the library where it can. Empty if the format has no levels.
AnyLevelReader levelReaderOf(const MapFormat& format, TiledLibrary& library);

/// Notes each option that means nothing for the format.
void noteIgnoredOptions(const MapFormat& format, const ImportOptions& options, SourceInfo& source);

} // namespace mapkiln
