#pragma once

#include "bake/baker.h"

#include <filesystem>
#include <stdexcept>

namespace mapkiln {

struct BakedFile {
    std::string name;
    std::string bytes;
};

/// A map that was read well enough, but cannot be baked as asked.
class BakeRefused : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// One of the things that a bake can write.
struct Emitter {
    std::string_view name;
    std::string_view summary;
    bool isDefault;
    std::vector<BakedFile> (*make)(const Baker& baked);
};

std::span<const Emitter> allEmitters();

struct BakeRequest {
    /// Names from `allEmitters`.
    std::vector<std::string> emitters;
    /// Bake a map that has errors.
    bool force = false;
};

/// Makes every file before any is written, so that a refusal leaves the folder alone.
std::vector<BakedFile> bakeFiles(const Baker& baked, const BakeRequest& request);

/// Writes atomically. A file that is current is left untouched, so that builds do not redo its work.
/// Tells whether it wrote.
bool writeBakedFile(const BakedFile& file, const std::filesystem::path& folder);

} // namespace mapkiln
