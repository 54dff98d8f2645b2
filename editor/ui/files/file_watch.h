#pragma once

#include <QTimer>

#include <filesystem>
#include <functional>
#include <optional>

namespace mapkiln {

/// Reports when a watched file has changed and then stayed the same for a moment. It polls, because the
/// system's notifications end when a folder is removed and made again, as switching branches does.
class FileWatch {
public:
    explicit FileWatch(std::function<void()> onChange);

    /// Watching the same paths again does not hide a change that is still to be reported.
    void watch(std::vector<std::filesystem::path> paths);
    /// Reports soon, whether or not anything changes.
    void reportAgain() { reported_.reset(); }

private:
    using Stamps = std::vector<std::pair<std::filesystem::file_time_type, std::uintmax_t>>;

    Stamps stamps() const;
    void poll();

    std::function<void()> onChange_;
    std::vector<std::filesystem::path> paths_;
    Stamps polled_;
    std::optional<Stamps> reported_ = Stamps{};
    QTimer timer_;
};

} // namespace mapkiln
