#include "editor/ui/files/file_watch.h"

#include "formats/io/platform.h"

#include <utility>

namespace mapkiln {

FileWatch::FileWatch(std::function<void()> onChange) : onChange_(std::move(onChange)) {
    QObject::connect(&timer_, &QTimer::timeout, [this] { poll(); });
    timer_.start(200);
}

void FileWatch::watch(std::vector<std::filesystem::path> paths) {
    if (paths != paths_) {
        paths_ = std::move(paths);
        reported_ = polled_ = stamps();
    }
}

FileWatch::Stamps FileWatch::stamps() const {
    Stamps stamps;
    for (const std::filesystem::path& path : paths_) {
        // A missing file gives fixed values for both.
        std::error_code absent;
        stamps.emplace_back(platform::modificationTime(path), std::filesystem::file_size(path, absent));
    }
    return stamps;
}

void FileWatch::poll() {
    const Stamps now = stamps();
    if (std::exchange(polled_, now) == now && std::exchange(reported_, now) != now) {
        onChange_();
    }
}

} // namespace mapkiln
