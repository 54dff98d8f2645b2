#pragma once

#include "formats/io/platform.h"

#include <fstream>
#include <optional>

namespace mapkiln {

/// Replaces a file in one step, by writing a hidden temporary file beside it and renaming that over it. The
/// temporary file is locked while its writer lives. So one left by a killed process can be told apart, and
/// the next writer in that folder removes it. Only `FileStore` uses this. Throws `std::system_error`.
class AtomicFileWriter {
public:
    /// Writes the temporary file, with the owner and mode of the target if that exists.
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
    std::optional<platform::LockedFile> file_;
    bool isSynced_ = false;
    /// The replaced file stays readable while it is held open. Nothing if there was none.
    std::optional<std::ifstream> replaced_;
};

} // namespace mapkiln
