#pragma once

#include "formats/maps/import.h"

namespace mapkiln {

/// The error for a file with several layers, of which none is plainly the walls. A program can ask.
class UnknownLayer : public FileError {
public:
    UnknownLayer(const std::filesystem::path& file, const std::string& cause,
                 std::vector<std::string> layers);

    const std::vector<std::string>& layers() const { return layers_; }

private:
    std::vector<std::string> layers_;
};

/// The layer asked for, or else the only one, or else the one plainly named for walls. A name may begin
/// with its groups, each followed by a slash. The choice is noted in `source`.
std::size_t chooseLayer(const std::vector<std::string>& given, const std::optional<std::string>& wanted,
                        const std::filesystem::path& file, SourceInfo& source);

/// One of the maps that a world is put together from. Its corner is in cells, and may be negative.
struct Member {
    std::int64_t x = 0;
    std::int64_t y = 0;
    Tiles tiles;
};

/// The box round the members. Where they overlap, a wall in any is a wall.
Tiles joinMembers(const std::vector<Member>& members, const ImportOptions& options,
                  const std::filesystem::path& file);

} // namespace mapkiln
