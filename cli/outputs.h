#pragma once

#include "cli/command.h"
#include "formats/writing/save_map.h"

namespace mapkiln {

// Each output is made before a command's work begins, so that a bad path is refused at once.

/// A map that a command will write.
class MapOutput {
public:
    /// The maps that the command reads must have been loaded. `source` is the one whose folder the art's
    /// paths start from. Messages call the output `name`, if one is given.
    MapOutput(FileStore& files, std::filesystem::path path, std::filesystem::path source = {},
              const std::filesystem::path& name = {});

    /// A linked map stays linked only in its own file. Prints a note if the format drops something. Returns
    /// the file as it was written.
    SourceFile save(Map map, const Console& console) const;

private:
    FileStore& files_;
    std::filesystem::path path_;
    std::filesystem::path source_;
    std::filesystem::path name_;
    const MapFormat& format_;
};

/// Also throws a `UsageError` if the name has an extension other than .png.
void checkPngOutput(FileStore& files, const std::filesystem::path& path);

} // namespace mapkiln
