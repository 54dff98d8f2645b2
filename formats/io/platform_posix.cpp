#include "formats/io/platform.h"
#include "formats/io/text_lines.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <spawn.h>
#include <sys/mman.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>
#ifdef __linux__
#include <linux/limits.h>
#include <sys/xattr.h>
#endif

#include <algorithm>
#include <array>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <mutex>
#include <utility>

extern char** environ; // NOLINT(readability-redundant-declaration): only glibc declares it

namespace mapkiln::platform {

namespace {

[[noreturn]] void throwLastError() {
    throw std::system_error(errno, std::generic_category());
}

using SignalAction = struct sigaction;
constexpr std::array kInterrupts{SIGINT, SIGTERM, SIGHUP};

// Signal handlers belong to the whole process, and several threads may be writing.
std::mutex deferralMutex;
int deferralCount = 0;
std::array<SignalAction, kInterrupts.size()> savedActions;
std::atomic<int> pendingSignal = 0;

class Descriptor {
public:
    Descriptor(const std::filesystem::path& path, int flags)
        : number_(open(path.c_str(), flags | O_CLOEXEC, 0666)) {
        if (number_ < 0) {
            throwLastError();
        }
    }
    Descriptor(const Descriptor&) = delete;
    Descriptor& operator=(const Descriptor&) = delete;
    ~Descriptor() { close(number_); }

    int number() const { return number_; }

private:
    int number_;
};

#ifdef __linux__
void copyExtendedAttributes(const std::filesystem::path& from, int file) {
    constexpr std::string_view kAccessControlList = "system.posix_acl_access";
    // A new file inherits its folder's default list, which the old file may not have had.
    fremovexattr(file, kAccessControlList.data());
    std::string names(XATTR_LIST_MAX, '\0');
    names.resize(std::max<ssize_t>(listxattr(from.c_str(), names.data(), names.size()), 0));
    std::string value(names.empty() ? 0 : XATTR_SIZE_MAX, '\0');
    for (std::size_t next = 0; next < names.size(); next = names.find('\0', next) + 1) {
        const char* name = &names[next];
        const ssize_t size = getxattr(from.c_str(), name, value.data(), value.size());
        // Security labels are the system's to set, and it may refuse them.
        if ((size < 0 || fsetxattr(file, name, value.data(), size, 0) != 0) && name == kAccessControlList) {
            throwLastError();
        }
    }
}
#endif

void copyAttributes(const std::filesystem::path& from, int file) {
    struct stat old {};
    if (stat(from.c_str(), &old) != 0) {
        return;
    }
    // Only root can give a file to another user. Anyone else keeps at least its group, if they are in it.
    if (fchown(file, old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int refused = fchown(file, static_cast<uid_t>(-1), old.st_gid);
    }
#ifdef __linux__
    copyExtendedAttributes(from, file);
#endif
    fchmod(file, old.st_mode & 07777);
}

std::string machinePrefix() {
    std::array<char, 256> host{};
    gethostname(host.data(), host.size() - 1);
    return fmt::format("{:04x}-", std::hash<std::string_view>()(host.data()) & 0xFFFFU);
}

} // namespace

void writeNewFile(const std::filesystem::path& path, std::string_view bytes,
                  const std::filesystem::path& model) {
    const Descriptor file(path, O_WRONLY | O_CREAT | O_EXCL);
    copyAttributes(model, file.number());
    while (!bytes.empty()) {
        const ssize_t written = write(file.number(), bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            throwLastError();
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
#ifdef __linux__
    // Only a hint: `syncFile` reports any failure.
    sync_file_range(file.number(), 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void syncFile(const std::filesystem::path& path) {
    if (fsync(Descriptor(path, O_WRONLY).number()) != 0) {
        throwLastError();
    }
}

void renameOver(const std::filesystem::path& from, const std::filesystem::path& to) {
    std::filesystem::rename(from, to);
}

FileSnapshot::FileSnapshot(const std::filesystem::path& path) {
    const std::size_t size = std::filesystem::file_size(path);
    if (size == 0) {
        return;
    }
    void* start = mmap(nullptr, size, PROT_READ, MAP_PRIVATE, Descriptor(path, O_RDONLY).number(), 0);
    if (start == MAP_FAILED) { // NOLINT(performance-no-int-to-ptr): the system's own macro
        throwLastError();
    }
    memory_.reset(start, [size](void* mapped) { munmap(mapped, size); });
    bytes_ = {static_cast<const char*>(start), size};
}

std::filesystem::path finalPath(const std::filesystem::path& path) {
    return std::filesystem::weakly_canonical(std::filesystem::absolute(path));
}

std::filesystem::path comparablePath(const std::filesystem::path& path) {
#ifdef __APPLE__
    return lowerCase(path.native());
#else
    return path;
#endif
}

std::uintmax_t hardLinkCount(const std::filesystem::path& path) {
    return std::filesystem::hard_link_count(path);
}

std::filesystem::file_time_type modificationTime(const std::filesystem::path& path) {
    std::error_code absent;
    return std::filesystem::last_write_time(path, absent);
}

void setModificationTime(const std::filesystem::path& path, std::filesystem::file_time_type time) {
    std::error_code readOnly;
    std::filesystem::last_write_time(path, time, readOnly);
}

std::string processName() {
    return machinePrefix() + std::to_string(getpid());
}

bool hasEnded(std::string_view processName) {
    const std::string prefix = machinePrefix();
    const std::optional<pid_t> process =
        processName.starts_with(prefix) ? numberIn<pid_t>(processName.substr(prefix.size())) : std::nullopt;
    return process > 0 && kill(*process, 0) != 0 && errno == ESRCH;
}

void syncFolder(const std::filesystem::path& folder) {
    if (const int file = open(folder.c_str(), O_RDONLY | O_DIRECTORY | O_CLOEXEC); file >= 0) {
        fsync(file);
        close(file);
    }
}

std::error_code whyNotWritable(const std::filesystem::path& path) {
    return {access(path.c_str(), W_OK) == 0 ? 0 : errno, std::generic_category()};
}

DeferredInterrupts::DeferredInterrupts() {
    const std::scoped_lock lock(deferralMutex);
    if (deferralCount++ > 0) {
        return;
    }
    SignalAction defer{};
    defer.sa_handler = [](int signal) { pendingSignal = signal; };
    defer.sa_flags = SA_RESTART;
    for (std::size_t index = 0; index < kInterrupts.size(); ++index) {
        sigaction(kInterrupts[index], nullptr, &savedActions[index]);
        // Under nohup, a hang-up must stay ignored.
        if (savedActions[index].sa_handler != SIG_IGN) {
            sigaction(kInterrupts[index], &defer, nullptr);
        }
    }
}

DeferredInterrupts::~DeferredInterrupts() {
    const std::scoped_lock lock(deferralMutex);
    if (--deferralCount > 0) {
        return;
    }
    for (std::size_t index = 0; index < kInterrupts.size(); ++index) {
        sigaction(kInterrupts[index], &savedActions[index], nullptr);
    }
    if (const int signal = pendingSignal.exchange(0); signal != 0) {
        std::raise(signal);
    }
}

bool DeferredInterrupts::isPending() {
    return pendingSignal != 0;
}

std::vector<std::string> shellCommand(const std::string& line) {
    return {"/bin/sh", "-c", line};
}

void leadProcessGroup() {
    setpgid(0, 0);
}

void endProcessGroup(std::int64_t leader) {
    if (leader > 0) {
        killpg(static_cast<pid_t>(leader), SIGTERM);
    }
}

struct ChildProcess::Handles {
    /// The program's input and output. Writing to a closed pipe would raise SIGPIPE; a socket need not.
    int socket = -1;
    /// A file, so that the program never waits for its errors to be read.
    std::FILE* errors = std::tmpfile();
    pid_t process = 0;

    Handles() = default;
    Handles(const Handles&) = delete;
    Handles& operator=(const Handles&) = delete;
    ~Handles() {
        wait();
        if (errors != nullptr) {
            std::fclose(errors);
        }
    }

    int wait() {
        if (socket >= 0) {
            close(std::exchange(socket, -1));
        }
        int status = 0;
        while (process > 0 && waitpid(process, &status, 0) < 0 && errno == EINTR) {
        }
        process = 0;
        return WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status);
    }
};

ChildProcess::ChildProcess(std::vector<std::string> arguments,
                           std::span<const std::string_view> withoutVariables)
    : handles_(std::make_unique<Handles>()) {
    std::vector<char*> words(arguments.size() + 1);
    std::ranges::transform(arguments, words.begin(), [](std::string& argument) { return argument.data(); });
    std::vector<char*> variables;
    for (char** variable = environ; *variable != nullptr; ++variable) {
        const std::string_view setting = *variable;
        if (std::ranges::count(withoutVariables, setting.substr(0, setting.find('='))) == 0) {
            variables.push_back(*variable);
        }
    }
    variables.push_back(nullptr);

    std::array<int, 2> ends{};
    if (handles_->errors == nullptr || socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) != 0) {
        throwLastError();
    }
    handles_->socket = ends[0];
    for (const int descriptor : {ends[0], ends[1], fileno(handles_->errors)}) {
        fcntl(descriptor, F_SETFD, FD_CLOEXEC);
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDIN_FILENO);
    posix_spawn_file_actions_adddup2(&actions, ends[1], STDOUT_FILENO);
    posix_spawn_file_actions_adddup2(&actions, fileno(handles_->errors), STDERR_FILENO);
    pid_t process = 0;
    const int error =
        posix_spawnp(&process, words.front(), &actions, nullptr, words.data(), variables.data());
    posix_spawn_file_actions_destroy(&actions);
    close(ends[1]);
    if (error != 0) {
        throw std::system_error(error, std::generic_category());
    }
    handles_->process = process;
}

ChildProcess::~ChildProcess() = default;

void ChildProcess::write(std::string_view bytes) {
    while (!bytes.empty()) {
        const ssize_t sent = send(handles_->socket, bytes.data(), bytes.size(), MSG_NOSIGNAL);
        if (sent < 0 && errno != EINTR) {
            return;
        }
        bytes.remove_prefix(std::max<ssize_t>(sent, 0));
    }
}

std::size_t ChildProcess::read(std::span<char> into) {
    ssize_t count = 0;
    while ((count = recv(handles_->socket, into.data(), into.size(), 0)) < 0 && errno == EINTR) {
    }
    return std::max<ssize_t>(count, 0);
}

ChildProcess::Ending ChildProcess::finish() {
    Ending ending{handles_->wait(), std::string(4096, '\0')};
    std::rewind(handles_->errors);
    ending.errors.resize(std::fread(ending.errors.data(), 1, ending.errors.size(), handles_->errors));
    return ending;
}

void failOversizedWrites() {
    std::signal(SIGXFSZ, SIG_IGN);
}

std::vector<std::string> programArguments(int argc, char** argv) {
    return {argv + std::min(argc, 1), argv + argc};
}

void useUtf8Streams() {}

bool enableEscapeCodes() {
    const char* terminal = std::getenv("TERM");
    return terminal != nullptr && std::string_view(terminal) != "dumb";
}

bool stdoutIsTerminal() {
    return isatty(STDOUT_FILENO) == 1;
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

} // namespace mapkiln::platform
