#pragma once

#include "formats/maps/import.h"

namespace mapkiln {

/// Thrown when it is unclear which of several layers holds the walls. The caller can ask the user and retry.
class UnknownLayer : public FileError {
public:
    UnknownLayer(const std::filesystem::path& file, const std::string& cause,
                 std::vector<std::string> layers);

    const std::vector<std::string>& layers() const { return layers_; }

private:
    std::vector<std::string> layers_;
};

/// Returns the requested layer, or else the only one, or else the one with a name such as "Walls". A name may
/// begin with its groups, each followed by a slash. The choice is recorded in `source`.
std::size_t chooseLayer(const std::vector<std::string>& given, const std::optional<std::string>& wanted,
                        const std::filesystem::path& file, SourceInfo& source);

/// One of the maps that a world is put together from. Its corner is in cells, and may be negative.
struct Member {
    std::int64_t x = 0;
    std::int64_t y = 0;
    Tiles tiles;
};

/// Merges the members into one grid, the size of their bounding box. Where they overlap, walls win.
Tiles joinMembers(const std::vector<Member>& members, const ImportOptions& options,
                  const std::filesystem::path& file);

} // namespace mapkiln
