#include "formats/writing/atomic_file_writer.h"

#include "formats/io/utf8_path.h"

#include <fmt/core.h>

#include <random>

namespace mapkiln {

namespace {

// A temporary file is named .mapkiln-PROCESS.RANDOM.tmp.
constexpr std::string_view kTemporaryPrefix = ".mapkiln-";

} // namespace

void removeAbandonedTemporaries(const std::filesystem::path& folder) {
    std::error_code unreadable;
    for (std::filesystem::directory_iterator entry(folder, unreadable), end; entry != end;
         entry.increment(unreadable)) {
        if (const std::string name = toUtf8(entry->path().stem().stem());
            name.starts_with(kTemporaryPrefix) && entry->path().extension() == ".tmp" &&
            platform::hasEnded(name.substr(kTemporaryPrefix.size()))) {
            std::error_code notOurs;
            std::filesystem::remove(entry->path(), notOurs);
        }
    }
}

AtomicFileWriter::AtomicFileWriter(std::filesystem::path target) : target_(std::move(target)) {
    do {
        temporary_ = target_.parent_path() / fmt::format("{}{}.{:08x}.tmp", kTemporaryPrefix,
                                                         platform::processName(), std::random_device()());
    } while (std::filesystem::exists(temporary_));
}

// Delegating makes the destructor run, and remove the temporary file, if writing fails.
AtomicFileWriter::AtomicFileWriter(std::filesystem::path target, std::string_view bytes)
    : AtomicFileWriter(std::move(target)) {
    platform::writeNewFile(temporary_, bytes, target_);
}

AtomicFileWriter::~AtomicFileWriter() {
    if (std::error_code ignored; !temporary_.empty()) {
        std::filesystem::remove(temporary_, ignored);
    }
}

void AtomicFileWriter::sync() {
    if (!isSynced_) {
        platform::syncFile(temporary_);
        isSynced_ = true;
    }
}

void AtomicFileWriter::commit() {
    sync();
    if (std::filesystem::exists(target_)) {
        replaced_.emplace(target_);
    }
    platform::renameOver(temporary_, target_);
    temporary_.clear();
}

void AtomicFileWriter::rollBack() {
    if (replaced_) {
        AtomicFileWriter(target_, replaced_->bytes()).commit();
    } else {
        std::filesystem::remove(target_);
    }
}

} // namespace mapkiln
