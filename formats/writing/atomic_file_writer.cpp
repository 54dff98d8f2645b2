#include "formats/writing/atomic_file_writer.h"

#include "formats/io/utf8_path.h"

#include <fmt/core.h>

#include <random>

namespace mapkiln {

namespace {

void removeAbandonedTemporaries(const std::filesystem::path& folder) {
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder, unreadable), end; entry != end;
         entry.increment(unreadable)) {
        const std::string name = toUtf8(entry->path().filename());
        if (name.size() == std::string_view(".mapkiln-01234567.tmp").size() &&
            name.starts_with(".mapkiln-") && name.ends_with(".tmp")) {
            platform::removeIfUnlocked(entry->path());
        }
    }
}

} // namespace

AtomicFileWriter::AtomicFileWriter(std::filesystem::path target) : target_(std::move(target)) {
    removeAbandonedTemporaries(target_.parent_path());
    // Between being made and being locked, it may be removed as abandoned by another writer.
    do {
        temporary_ = target_.parent_path() / fmt::format(".mapkiln-{:08x}.tmp", std::random_device()());
        file_.emplace(temporary_);
    } while (!std::filesystem::exists(temporary_));
}

// Delegating makes the destructor run, and remove the temporary file, if writing fails.
AtomicFileWriter::AtomicFileWriter(std::filesystem::path target, std::string_view bytes)
    : AtomicFileWriter(std::move(target)) {
    file_->copyOwnerAndMode(target_);
    file_->write(bytes);
}

AtomicFileWriter::~AtomicFileWriter() {
    if (std::error_code ignored; !temporary_.empty()) {
        std::filesystem::remove(temporary_, ignored);
    }
}

void AtomicFileWriter::sync() {
    if (!isSynced_) {
        file_->sync();
        isSynced_ = true;
    }
}

void AtomicFileWriter::commit() {
    sync();
    if (std::filesystem::exists(target_)) {
        replaced_.emplace(target_, std::ios::binary);
    }
    std::filesystem::rename(temporary_, target_);
    temporary_.clear();
}

void AtomicFileWriter::rollBack() {
    if (!replaced_) {
        std::filesystem::remove(target_);
    } else if (replaced_->is_open()) {
        AtomicFileWriter(target_, std::string(std::istreambuf_iterator<char>(*replaced_), {})).commit();
    } else {
        throw std::system_error(std::make_error_code(std::errc::permission_denied));
    }
}

} // namespace mapkiln
