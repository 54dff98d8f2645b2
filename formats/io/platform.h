#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <span>
#include <string>
#include <string_view>
#include <system_error>
#include <vector>

/// Every call to the operating system that the standard library lacks, or gets wrong on some system.
/// They are in `platform_posix.cpp`, and in the `*_windows.cpp` files. Failures are thrown as
/// `std::system_error`.
namespace mapkiln::platform {

/// Makes a file that is to replace `model`, with the owner, mode, access control list and other extended
/// attributes of `model` if that exists. Starts the bytes on their way to the disk. Fails if the file exists.
void writeNewFile(const std::filesystem::path& path, std::string_view bytes,
                  const std::filesystem::path& model);
/// Returns once the file's bytes are on the disk.
void syncFile(const std::filesystem::path& path);

/// Replaces `to` in one step. Windows refuses while another program has the file open, and is given two
/// seconds.
void renameOver(const std::filesystem::path& from, const std::filesystem::path& to);

/// A file's bytes, which stay readable after the file is replaced. It holds no descriptor.
class FileSnapshot {
public:
    explicit FileSnapshot(const std::filesystem::path& path);

    std::string_view bytes() const { return bytes_; }

private:
    std::shared_ptr<void> memory_;
    std::string_view bytes_;
};

/// The absolute path with symbolic links followed, as far as it exists.
std::filesystem::path finalPath(const std::filesystem::path& path);
/// The same for paths that differ only in ways that this system ignores, such as letter case on Windows.
std::filesystem::path comparablePath(const std::filesystem::path& path);
std::uintmax_t hardLinkCount(const std::filesystem::path& path);

/// On Windows, making a symbolic link takes a privilege that few users have.
#ifdef _WIN32
inline constexpr bool kCanMakeSymbolicLinks = false;
#else
inline constexpr bool kCanMakeSymbolicLinks = true;
#endif

/// As finely as the file system keeps it. A missing file has the earliest time.
std::filesystem::file_time_type modificationTime(const std::filesystem::path& path);
/// Does nothing to a file that is missing or may not be changed.
void setModificationTime(const std::filesystem::path& path, std::filesystem::file_time_type time);

/// Names this process and its machine, in letters, digits and a dash.
std::string processName();
/// Whether the name is that of a process of this machine which has ended.
bool hasEnded(std::string_view processName);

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

/// The program and its arguments that run a line of the user's shell.
std::vector<std::string> shellCommand(const std::string& line);
/// For a new process, before it runs its program. All that it starts can then be ended together.
void leadProcessGroup();
void endProcessGroup(std::int64_t leader);

/// Another program, which is sent its input and read from as it runs.
class ChildProcess {
public:
    struct Ending {
        int status = 0;
        /// The start of what the program wrote to its standard error.
        std::string errors;
    };

    /// The first argument is a program on the PATH. No shell sees the arguments. The program gets this
    /// process's environment, less the variables named.
    ChildProcess(std::vector<std::string> arguments, std::span<const std::string_view> withoutVariables);
    ChildProcess(const ChildProcess&) = delete;
    ChildProcess& operator=(const ChildProcess&) = delete;
    ~ChildProcess();

    /// What a program that has ended cannot take is dropped.
    void write(std::string_view bytes);
    /// Waits for some output, and returns how many bytes came. Zero means that no more will.
    std::size_t read(std::span<char> into);
    /// Closes the program's input and output, and waits for it to end. Call it at most once.
    Ending finish();

private:
    struct Handles;
    std::unique_ptr<Handles> handles_;
};

/// Makes a write past the limit on file sizes fail as on a full disk, rather than end the process.
void failOversizedWrites();

/// What `main` was given after the program's name, in UTF-8.
std::vector<std::string> programArguments(int argc, char** argv);
/// Makes `std::cout` and `std::cerr` show UTF-8 on a terminal, and pass bytes unchanged to anything else.
void useUtf8Streams();
/// Whether a terminal will understand the codes for colours and the cursor.
bool enableEscapeCodes();
bool stdoutIsTerminal();
bool stderrIsTerminal();

} // namespace mapkiln::platform
