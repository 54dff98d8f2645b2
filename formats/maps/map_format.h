#pragma once

#include "formats/import/source_formats.h"

#include <span>

namespace mapkiln {

/// The native format comes first.
std::span<const MapFormat> mapFormats();

/// Detects the format by extension, or by contents if the extension is unknown or ambiguous.
const MapFormat& formatOf(const SourceFile& file);
/// Chooses by extension alone. Throws if no writable format has it.
const MapFormat& formatToWrite(const std::filesystem::path& path);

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
