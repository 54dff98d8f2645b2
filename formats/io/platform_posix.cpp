#include "formats/io/platform.h"

#include <fcntl.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <atomic>
#include <csignal>
#include <mutex>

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

} // namespace

LockedFile::LockedFile(const std::filesystem::path& path)
    : descriptor_(open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666)) {
    if (descriptor_ < 0) {
        throwLastError();
    }
    flock(descriptor_, LOCK_EX);
}

LockedFile::~LockedFile() {
    close(descriptor_);
}

void LockedFile::copyOwnerAndMode(const std::filesystem::path& from) const {
    struct stat old {};
    if (stat(from.c_str(), &old) != 0) {
        return;
    }
    if (fchown(descriptor_, old.st_uid, old.st_gid) != 0) {
        [[maybe_unused]] const int refused = fchown(descriptor_, static_cast<uid_t>(-1), old.st_gid);
    }
    fchmod(descriptor_, old.st_mode & 07777);
}

void LockedFile::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(descriptor_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            throwLastError();
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
#ifdef __linux__
    // Only a hint: `sync` reports any failure.
    sync_file_range(descriptor_, 0, 0, SYNC_FILE_RANGE_WRITE);
#endif
}

void LockedFile::sync() const {
    if (fsync(descriptor_) != 0) {
        throwLastError();
    }
}

void removeIfUnlocked(const std::filesystem::path& path) {
    if (const int file = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC); file >= 0) {
        if (flock(file, LOCK_SH | LOCK_NB) == 0) {
            unlink(path.c_str());
        }
        close(file);
    }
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

void failOversizedWrites() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool stdoutIsTerminal() {
    return isatty(STDOUT_FILENO) == 1;
}

bool stderrIsTerminal() {
    return isatty(STDERR_FILENO) == 1;
}

} // namespace mapkiln::platform
