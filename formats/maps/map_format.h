#pragma once

#include "formats/maps/import.h"

#include <span>

namespace mapkiln {

struct MapFormat {
    /// What its files can have, and so which import options mean something.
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
    Import (*read)(const SourceFile& file, const ImportOptions& options);
    /// Null if it is only read.
    std::string (*write)(const Map& map) = nullptr;
    /// What of this map the format has no place for.
    std::vector<std::string> (*loses)(const Map& map) = nullptr;
    /// A file that must lie beside it.
    std::string_view companion = {};
    std::string (*writeCompanion)() = nullptr;
};

/// The native format comes first.
std::span<const MapFormat> mapFormats();

/// By the ending of its name, or by how it begins where that does not settle it.
const MapFormat& formatOf(const SourceFile& file);
/// By the ending alone. Throws if no format is written under it.
const MapFormat& formatToWrite(const std::filesystem::path& path);

Import importMap(const SourceFile& file, const ImportOptions& options = {});

/// Whether a file that this map was read from holds nothing else, such as other layers or code.
bool isSafeToOverwrite(const SourceFile& file, const Map& map);
/// The same question of a file that has not been read as a map. Only Tiled, LDtk and C files can hold more.
bool holdsMoreThanMap(const SourceFile& file);

/// Whether the name is that of a Mapkiln, Tiled or LDtk file. Other endings, such as .png, are not only for
/// maps.
bool isNamedAsProject(const std::filesystem::path& path);
/// Whether a file with such a name does hold a map, even one that cannot be read without options or a newer
/// Mapkiln.
bool holdsMap(const SourceFile& file);

} // namespace mapkiln
