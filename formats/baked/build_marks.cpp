#include "formats/baked/build_marks.h"

#include "formats/io/baked_banner.h"
#include "formats/io/platform.h"

#include <fmt/core.h>

namespace mapkiln {

std::string stampText(const BakeOutput& output) {
    std::string text = fmt::format("{} Its headers and their digests:\n", kStampBanner);
    for (const BakedFile& file : output.files) {
        text += file.name.ends_with(".h") ? fmt::format("{} {:016x}\n", file.name, digestOf(file.bytes)) : "";
    }
    return text;
}

void saveLinks(const Depfile& depfile) {
    try {
        std::error_code absent;
        for (const auto& entry : std::filesystem::directory_iterator(depfile.linkFolder, absent)) {
            if (entry.is_symlink()) {
                std::filesystem::remove(entry.path());
            }
        }
        for (const auto& [link, target] : depfile.links) {
            std::filesystem::create_directories(depfile.linkFolder);
            std::filesystem::create_symlink(target, link);
        }
    } catch (const std::filesystem::filesystem_error& error) {
        throw FileError(depfile.linkFolder, "cannot make the depfile's links: " + error.code().message());
    }
}

std::filesystem::file_time_type newestTimeOf(const Paths& paths) {
    auto newest = std::filesystem::file_time_type::min();
    for (const std::filesystem::path& path : paths) {
        newest = std::max(newest, platform::modificationTime(path));
    }
    return newest;
}

void setTimes(const Paths& paths, std::filesystem::file_time_type time) {
    for (const std::filesystem::path& path : paths) {
        platform::setModificationTime(path, time);
    }
}

} // namespace mapkiln
