#pragma once

#include "bake/map/map.h"
#include "cli/command.h"

namespace mapkiln {

// Each throws a `UsageError` for text that is not what it reads.
Profile parseProfile(const std::string& text);
Size parseSize(const std::string& text, std::string_view option);
Cell parseCell(const std::string& text, const Geometry& geometry);
std::uint32_t parseSeed(const std::string& text);

/// A map named on the command line, with the options for reading it.
class MapArgument {
public:
    /// The map's own parameter, then the command's others, then the options.
    std::vector<Parameter> with(std::vector<Parameter> others, const std::string& name = "MAP");

    const std::string& path() const { return path_; }
    Map load() const;

private:
    std::string path_;
    std::string profile_;
    std::string screen_;
    bool wraps_ = false;
};

/// Saves a map, with a note if the format drops something.
void saveWithNote(const Map& map, const std::string& path, const Console& console);

} // namespace mapkiln
