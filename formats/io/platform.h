#pragma once

#include <filesystem>
#include <string_view>
#include <system_error>

/// Every call to the operating system that the standard library lacks. A port replaces `platform_posix.cpp`.
/// Failures are thrown as `std::system_error`.
namespace mapkiln::platform {

/// A new file, open for writing and locked until this is destroyed or the process dies.
class LockedFile {
public:
    /// Fails if the file exists.
    explicit LockedFile(const std::filesystem::path& path);
    LockedFile(const LockedFile&) = delete;
    LockedFile& operator=(const LockedFile&) = delete;
    ~LockedFile();

    /// Only root can give a file to another user. Anyone else keeps at least its group, if they are in it.
    void copyOwnerAndMode(const std::filesystem::path& from) const;
    /// Starts the bytes on their way to the disk.
    void write(std::string_view bytes) const;
    /// Returns once they are there.
    void sync() const;

private:
    int descriptor_;
};

void removeIfUnlocked(const std::filesystem::path& path);
/// Makes the renames in a folder survive a power cut, on file systems that can.
void syncFolder(const std::filesystem::path& folder);
/// No error if this user may write to the file or folder.
std::error_code whyNotWritable(const std::filesystem::path& path);

/// While one exists, Ctrl+C and requests to terminate are held back. They take effect when the last is
/// destroyed.
class DeferredInterrupts {
public:
    DeferredInterrupts();
    DeferredInterrupts(const DeferredInterrupts&) = delete;
    DeferredInterrupts& operator=(const DeferredInterrupts&) = delete;
    ~DeferredInterrupts();

    static bool isPending();
};

/// Makes a write past the limit on file sizes fail as on a full disk, rather than end the process.
void failOversizedWrites();

bool stdoutIsTerminal();
bool stderrIsTerminal();

} // namespace mapkiln::platform
