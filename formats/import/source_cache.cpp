#include "formats/import/source_cache.h"

#include "formats/io/platform.h"

#include <algorithm>
#include <chrono>

namespace mapkiln {

SourceCache::Stamp SourceCache::Stamp::of(const std::filesystem::path& file) {
    // A missing file gives fixed values for both.
    std::error_code absent;
    return {platform::modificationTime(file), std::filesystem::file_size(file, absent)};
}

void SourceCache::remember(const std::filesystem::path& file, FileDigest digest,
                           std::filesystem::file_time_type began) {
    // On the coarsest file systems, two writes this close together may get the same time.
    constexpr std::chrono::seconds kTimeStep(2);
    if (const Stamp stamp = Stamp::of(file); stamp.time < began - kTimeStep) {
        known_[file] = {stamp, digest};
    } else {
        known_.erase(file);
    }
}

FileDigest SourceCache::digestOnDisk(const std::filesystem::path& file) {
    const std::scoped_lock lock(mutex_);
    if (const auto known = known_.find(file);
        known != known_.end() && known->second.first == Stamp::of(file)) {
        return known->second.second;
    }
    const auto began = std::filesystem::file_time_type::clock::now();
    const FileDigest digest = digestOf(contentsOf(file).value_or(""));
    remember(file, digest, began);
    return digest;
}

bool SourceCache::isUnchanged(const SourceInfo& source) {
    return std::ranges::all_of(source.digests,
                               [&](const auto& file) { return digestOnDisk(file.first) == file.second; }) &&
           std::ranges::all_of(source.listedFolders, [](const auto& folder) {
               return digestOfFolder(folder.first) == folder.second;
           });
}

SourceCache::Reading SourceCache::current(const std::string& options) {
    const std::scoped_lock lock(mutex_);
    if (reading_.options != options || !isUnchanged(reading_.shared)) {
        return {options};
    }
    Reading reading = reading_;
    std::erase_if(reading.worlds, [&](const auto& entry) { return !isUnchanged(entry.second->source); });
    return reading;
}

void SourceCache::keep(Reading reading, std::filesystem::file_time_type began, std::size_t sourcesRead) {
    const std::scoped_lock lock(mutex_);
    const auto rememberFiles = [&](const SourceInfo& source) {
        for (const auto& [file, digest] : source.digests) {
            remember(file, digest, began);
        }
    };
    rememberFiles(reading.shared);
    for (const auto& [file, world] : reading.worlds) {
        rememberFiles(world->source);
    }
    reading_ = std::move(reading);
    sourcesRead_ = sourcesRead;
}

std::size_t SourceCache::sourcesRead() const {
    const std::scoped_lock lock(mutex_);
    return sourcesRead_;
}

} // namespace mapkiln
