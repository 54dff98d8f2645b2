#pragma once

#include "bake/baker.h"

#include <filesystem>
#include <stdexcept>

namespace mapkiln {

struct BakedFile {
    std::string name;
    std::string bytes;
    /// Files that were read for it, besides the map.
    std::vector<std::filesystem::path> madeFrom = {};
};

/// A map that was read well enough, but cannot be baked as asked.
class BakeRefused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

struct BakeRequest {
    /// Names from `allEmitters`.
    std::vector<std::string> emitters;
    /// Bake a map that has errors.
    bool force = false;
    /// A C identifier that the names of files and symbols begin with. Without one, symbols begin with MAP.
    std::string prefix = {};
    /// The folder that the map's paths are relative to.
    std::filesystem::path mapFolder = {};

    std::string filePrefix() const { return prefix.empty() ? "" : prefix + "_"; }
    /// Its files have fixed names, and include its headers.
    bool isForStockGame(const Map& map) const { return map.profile.isTankCombat && prefix.empty(); }
};

/// Letters, digits and underscores, beginning with a letter.
bool isValidPrefix(std::string_view prefix);

/// One of the things that a bake can write.
struct Emitter {
    std::string_view name;
    std::string_view summary;
    bool isDefault;
    std::vector<BakedFile> (*make)(const Baker& baked, const BakeRequest& request);
};

std::span<const Emitter> allEmitters();

/// Makes every file before any is written, so that a refusal leaves the folder alone.
std::vector<BakedFile> bakeFiles(const Baker& baked, const BakeRequest& request);

/// Writes atomically. A file that is current is left untouched, so that builds do not redo its work.
/// Tells whether it wrote.
bool writeBakedFile(const BakedFile& file, const std::filesystem::path& folder);

/// A rule for Make or Ninja. Throws a `FileError` for a name that such a rule cannot hold.
std::string depfileRule(std::span<const std::filesystem::path> outputs,
                        std::span<const std::filesystem::path> inputs);

} // namespace mapkiln
