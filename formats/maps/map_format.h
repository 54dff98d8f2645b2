#pragma once

#include "formats/sources/level.h"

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
    BareGrid (*read)(const SourceFile& file, const ImportOptions& options);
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

/// The native format comes first.
std::span<const MapFormat> mapFormats();

/// Detects the format by extension, or by contents if the extension is unknown or ambiguous.
const MapFormat& formatOf(const SourceFile& file);
/// Chooses by extension alone. Throws if no writable format has it.
const MapFormat& formatToWrite(const std::filesystem::path& path);

/// The walls of another tool's file, with those of `options.with` laid over them.
BareGrid readGrid(const SourceFile& file, const ImportOptions& options);
Import importMap(const SourceFile& file, const ImportOptions& options = {});

/// Whether a file that this map was read from holds nothing else, such as other layers or code.
bool isSafeToOverwrite(const SourceFile& file, const Map& map);
/// Whether a file that has not been read as a map holds more than one. Only Tiled, LDtk and C files can.
bool holdsMoreThanMap(const SourceFile& file);

/// Whether the name is that of a Mapkiln, Tiled or LDtk file. Other extensions, such as .png, are not only
/// for maps.
bool isNamedAsProject(const std::filesystem::path& path);
/// Whether a file with such a name does hold a map, even one that cannot be read without options or a newer
/// Mapkiln.
bool holdsMap(const SourceFile& file);

} // namespace mapkiln
