#pragma once

#include "bake/map/map.h"
#include "cli/command.h"
#include "formats/maps/import.h"

namespace mapkiln {

// Each throws a `UsageError` for text that is not what it reads.
Profile parseProfile(const std::string& text);
Size parseSize(const std::string& text, std::string_view option);
Cell parseCell(const std::string& text, const Geometry& geometry);
int parseNumber(const std::string& text, std::string_view option, int least, int most);
std::uint32_t parseSeed(const std::string& text);

/// A map named on the command line, with the options for reading it.
class MapArgument {
public:
    /// The map's own parameter, then the command's others, then the options.
    std::vector<Parameter> with(std::vector<Parameter> others, const std::string& name = "MAP");

    const std::string& path() const { return path_; }
    /// Prints any notes on how it was read.
    Import load(const Console& console) const { return load(path_, console); }
    /// Another map, read with the same options.
    Import load(const std::string& path, const Console& console) const;

private:
    ImportOptions options() const;

    std::string path_;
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
Parameter gameArtParameter(std::string& folder);

void printNotes(std::span<const FileNote> notes, const Console& console);

/// Saves a map, with a note if the format drops something.
void saveWithNote(const Map& map, const std::string& path, const Console& console);

/// The same for a map made from the one `read` from `in`. It refuses to replace a file that holds more than
/// a map. If `out` is `in`, the format stays.
void saveOver(const std::string& in, const Map& read, const Map& map, const std::string& out,
              const Console& console);

/// Throws a `UsageError` if a picture or report would replace one of the files that it is made from.
void requireNotInput(const std::string& out, std::initializer_list<std::string> inputs);

/// Throws a `UsageError` if a picture's name has an ending that promises some other format.
void requirePngName(const std::string& out);

} // namespace mapkiln
