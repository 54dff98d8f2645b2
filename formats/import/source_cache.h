#pragma once

#include "formats/import/levels/source_world.h"

#include <mutex>

namespace mapkiln {

/// Keeps what a link's sources gave, so that after one of them changes only that one is read again. Threads
/// may share a cache.
class SourceCache {
public:
    /// What the last reading gave.
    struct Reading {
        /// The options that it was made with.
        std::string options = {};
        /// The tile sets, templates and projects that the maps shared, and the notes on those.
        SourceInfo shared = {};
        std::map<std::filesystem::path, std::shared_ptr<const SourceWorld>> worlds = {};
    };

    /// The part of the last reading that is still true. Nothing is, if the options or a shared file have
    /// changed.
    Reading current(const std::string& options);

    /// `began` is a time before any of the reading's new files was opened.
    void keep(Reading reading, std::filesystem::file_time_type began, std::size_t sourcesRead);

    /// The digest of a file as it is on disk. A file whose size and time are unchanged is not opened, unless
    /// it had been written just before it was last read.
    FileDigest digestOnDisk(const std::filesystem::path& file);

    /// How many sources the last reading had to parse.
    std::size_t sourcesRead() const;

private:
    struct Stamp {
        std::filesystem::file_time_type time;
        std::uintmax_t size = 0;

        static Stamp of(const std::filesystem::path& file);
        bool operator==(const Stamp&) const = default;
    };

    bool isUnchanged(const SourceInfo& source);
    void remember(const std::filesystem::path& file, FileDigest digest,
                  std::filesystem::file_time_type began);

    mutable std::recursive_mutex mutex_;
    Reading reading_;
    std::map<std::filesystem::path, std::pair<Stamp, FileDigest>> known_;
    std::size_t sourcesRead_ = 0;
};

} // namespace mapkiln
