#pragma once

#include "formats/import/levels/level.h"

#include <functional>

namespace mapkiln {

/// Reads again the levels that a map came from, and gives each with its place in the layout. Sources without
/// levels, such as PNGs, are skipped. Throws a `FileError` if any file has changed since.
/// If `isWanted` is given, it chooses the levels to visit, and a map that is not wanted is not opened.
void forEachSourceLevel(const SourceInfo& source,
                        const std::function<void(const SourceLevel&, std::size_t part)>& visit,
                        const std::function<bool(std::size_t part)>& isWanted = {});

/// Throws a `FileError` unless the file is as it was when the map was read.
void requireUnchanged(const SourceInfo& source, const SourceFile& file);

/// The members' and the listed folders' digests as they were read, and as they are on disk now.
std::vector<FileDigest> digestsAsRead(const SourceInfo& source);
std::vector<FileDigest> digestsOnDisk(const SourceInfo& source);

} // namespace mapkiln
