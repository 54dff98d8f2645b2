#include "formats/io/draft.h"

#include <fcntl.h>
#include <fmt/core.h>
#include <fnmatch.h>
#include <sys/file.h>
#include <unistd.h>

#include <cerrno>
#include <random>

namespace mapkiln {

namespace {

[[noreturn]] void throwLastError() {
    throw std::system_error(errno, std::generic_category());
}

void removeAbandonedDrafts(const std::filesystem::path& folder) {
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder / ".", unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const std::filesystem::path& path = entry->path();
        if (fnmatch(".mapkiln-????????.tmp", path.filename().c_str(), 0) != 0) {
            continue;
        }
        if (const int file = open(path.c_str(), O_RDONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC); file >= 0) {
            if (flock(file, LOCK_SH | LOCK_NB) == 0) {
                unlink(path.c_str());
            }
            close(file);
        }
    }
}

} // namespace

Draft::Draft(const std::filesystem::path& folder) {
    removeAbandonedDrafts(folder);
    // Until it is locked, another writer may take it for abandoned.
    for (bool isOurs = false; !isOurs;) {
        path_ = folder / fmt::format(".mapkiln-{:08x}.tmp", std::random_device()());
        if (file_ = open(path_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666); file_ < 0) {
            throwLastError();
        }
        flock(file_, LOCK_EX);
        if (isOurs = access(path_.c_str(), F_OK) == 0 || errno != ENOENT; !isOurs) {
            close(file_);
        }
    }
}

Draft::~Draft() {
    if (!path_.empty()) {
        unlink(path_.c_str());
    }
    close(file_);
}

void Draft::write(std::string_view bytes) const {
    while (!bytes.empty()) {
        const ssize_t written = ::write(file_, bytes.data(), bytes.size());
        if (written < 0 && errno != EINTR) {
            throwLastError();
        }
        bytes.remove_prefix(std::max<ssize_t>(written, 0));
    }
    if (fsync(file_) != 0) {
        throwLastError();
    }
}

void Draft::replace(const std::filesystem::path& target) {
    std::filesystem::rename(path_, target);
    path_.clear();
}

} // namespace mapkiln
