#pragma once

#include "formats/baked/emitter.h"
#include "formats/writing/file_store.h"

namespace mapkiln {

/// Writes all of a bake's files or none, with `extra` among them, and returns which of them were stale.
/// In a game's folder the originals are kept. Throws as `FileStore::write` does.
std::vector<bool> saveBake(FileStore& files, const BakeOutput& output, const std::filesystem::path& folder,
                           std::span<const Output> extra = {});

/// A line for each file, saying whether it was written, and another for the sizes of its tables; then their
/// total.
std::string bakeReport(const BakeOutput& output, const std::filesystem::path& folder,
                       const std::vector<bool>& isWritten);

} // namespace mapkiln
