#pragma once

#include "formats/writing/file_store.h"

#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

/// The values to write, each as `--walls` takes one. By default, the commonest of its kind nearby.
struct TileChoice {
    std::optional<std::string> wall = {};
    std::optional<std::string> floor = {};
};

/// Edits that cannot go back to the source. The message says why, and lists the cells.
class CannotWriteBack : public FileError {
public:
    using FileError::FileError;
};

struct WriteBack {
    std::vector<Rewrite> files;
    std::vector<std::string> notes;
};

/// Works out the sources' new bytes for a map's changed walls. Only those cells change, in each layer's own
/// encoding. Throws `CannotWriteBack` unless every cell can go back, or another `FileError` if a source has
/// changed.
WriteBack planWriteBack(const Import& base, const Terrain& edited, const TileChoice& choice = {});

} // namespace mapkiln
