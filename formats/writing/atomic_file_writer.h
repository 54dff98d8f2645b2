#pragma once

#include "formats/io/platform.h"

#include <optional>

namespace mapkiln {

/// Removes the temporary files that killed writers left in the folder.
void removeAbandonedTemporaries(const std::filesystem::path& folder);

/// Replaces a file in one step, by writing a hidden temporary file beside it and renaming that over it. No
/// descriptor stays open, so there may be thousands of writers at once. Only `FileStore` uses this class.
/// Throws `std::system_error`.
class AtomicFileWriter {
public:
    /// Writes the temporary file, with the owner and permissions of the target if that exists.
    AtomicFileWriter(std::filesystem::path target, std::string_view bytes);
    AtomicFileWriter(const AtomicFileWriter&) = delete;
    AtomicFileWriter& operator=(const AtomicFileWriter&) = delete;
    ~AtomicFileWriter();

    /// Waits for the temporary file to reach the disk. Writing several before this lets their waits overlap.
    void sync();
    /// Syncs first, if that has not been done.
    void commit();
    /// After `commit`, puts back what the target held.
    void rollBack();

private:
    explicit AtomicFileWriter(std::filesystem::path target);

    std::filesystem::path target_;
    /// Empty once it has been renamed.
    std::filesystem::path temporary_;
    bool isSynced_ = false;
    /// Nothing if there was no file to replace.
    std::optional<platform::FileSnapshot> replaced_;
};

} // namespace mapkiln
