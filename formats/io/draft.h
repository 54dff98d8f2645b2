#pragma once

#include <filesystem>
#include <string_view>

namespace mapkiln {

/// A hidden file that is written whole before it takes another's place. It is locked while its writer lives,
/// so one that a killed writer left can be told apart, and the next draft in that folder clears it away.
/// Failures are thrown as `std::system_error`.
class Draft {
public:
    explicit Draft(const std::filesystem::path& folder);
    Draft(const Draft&) = delete;
    Draft& operator=(const Draft&) = delete;
    /// Removes the file, unless it has taken its place.
    ~Draft();

    const std::filesystem::path& path() const { return path_; }

    /// Returns once the bytes are on the disk.
    void write(std::string_view bytes) const;
    void replace(const std::filesystem::path& target);

private:
    std::filesystem::path path_;
    int file_ = -1;
};

} // namespace mapkiln
