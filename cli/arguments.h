#pragma once

#include "bake/checks/finding_code.h"
#include "bake/map/map.h"
#include "cli/command.h"
#include "formats/import/levels/import.h"
#include "formats/writing/file_store.h"

namespace mapkiln {

// Each throws a `UsageError` if the text does not parse.
Cell parseCell(const std::string& text, const Map& map);
std::uint32_t parseSeed(const std::string& text);
/// For `--only`.
std::vector<FindingCode> parseFindingCodes(std::span<const std::string> names);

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

    /// Returns `others`, then the import options.
    std::vector<Parameter> withOptions(std::vector<Parameter> others);
    ImportOptions options() const;

private:
    std::filesystem::path path_;
    /// The options that take one value, by name.
    std::map<std::string, std::string> texts_;
    Repeated layers_;
    Repeated with_;
    Repeated rules_;
    Repeated starts_;
    Repeated warpTables_;
    bool hasDiagonals_ = false;
    bool wraps_ = false;
};

/// `--game-art DIR`.
Parameter gameArtParameter(std::filesystem::path& folder);

void printNotes(std::span<const FileNote> notes, const Console& console);
void printNotes(std::span<const std::string> notes, const std::filesystem::path& file,
                const Console& console);

} // namespace mapkiln
