#pragma once

#include "bake/map/map.h"
#include "cli/command.h"
#include "formats/maps/import.h"
#include "formats/writing/file_store.h"

namespace mapkiln {

// Each throws a `UsageError` if the text does not parse.
Profile parseProfile(const std::string& text);
Size parseSize(const std::string& text, std::string_view option);
Cell parseCell(const std::string& text, const Geometry& geometry);
int parseNumber(const std::string& text, std::string_view option, int min, int max);
std::uint32_t parseSeed(const std::string& text);

/// A map named on the command line, with the options for reading it.
class MapArgument {
public:
    /// Returns the map's positional parameter, then `others`, then the import options.
    std::vector<Parameter> with(std::vector<Parameter> others, const std::string& name = "MAP");

    const std::filesystem::path& path() const { return path_; }
    /// Prints any import notes, and records the read in the store.
    Import load(const Console& console, FileStore& files) const { return load(path_, console, files); }
    /// Another map, read with the same options. Messages call it `name`, if one is given.
    Import load(const std::filesystem::path& path, const Console& console, FileStore& files,
                const std::filesystem::path& name = {}) const;
    /// A file that is already in memory, with the same options and no notes.
    Import read(const SourceFile& file) const;

private:
    ImportOptions options() const;

    std::filesystem::path path_;
    std::string profile_;
    std::string screen_;
    std::string layer_;
    std::string walls_;
    std::string gaps_;
    std::string world_;
    std::string depth_;
    bool wraps_ = false;
};

/// `--game-art DIR`.
Parameter gameArtParameter(std::filesystem::path& folder);

void printNotes(std::span<const FileNote> notes, const Console& console);

} // namespace mapkiln
