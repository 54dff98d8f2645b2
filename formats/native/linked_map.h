#pragma once

#include "formats/import/levels/import.h"
#include "formats/native/link_json.h"

#include <filesystem>
#include <span>

namespace mapkiln {

/// Reads a link's sources into one map, which is then linked to them. `file` is where the link is, or will
/// be.
Import importLink(Link link, const std::filesystem::path& file, std::shared_ptr<SourceCache> cache = {});

/// Makes a map that is linked to these files, to be saved as `file`. A cell given as the only start is kept
/// in the map.
Import linkTo(std::span<const std::filesystem::path> sources, const ImportOptions& options,
              const std::filesystem::path& file);

/// Makes the settings fit a map that is saved in another folder: its paths are rebased, and unless it is
/// linked it forgets its sources.
void moveSettings(Settings& settings, const std::filesystem::path& fromFolder,
                  const std::filesystem::path& toFolder);

/// Gives levels that the file knows only by name their paths, where that needs no source to be read. It does
/// where every source is a single level, since the names then follow from the sources' order.
void pinLevelsByOrder(LinkFile& file);

void moveLinkFile(LinkFile& file, const std::filesystem::path& fromFolder,
                  const std::filesystem::path& toFolder);

/// A copy that holds its own walls. No file of such a map can store its `Settings::absent`.
Map unlinked(Map map);

} // namespace mapkiln
