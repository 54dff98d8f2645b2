#include "formats/io/files.h"

#include "formats/io/file_tree.h"

#include <fstream>

namespace mapkiln {

namespace fs = std::filesystem;

std::string_view SourceFile::text() const {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const std::string_view all = bytes;
    if (const std::size_t zero = all.find('\0'); zero != std::string_view::npos) {
        throw FileError(path, locationOf(all, zero),
                        "this is not UTF-8 text, as it holds a zero byte: it is of a kind that cannot be "
                        "read here, or is UTF-16 and should be saved as UTF-8");
    }
    return all.substr(all.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

SourceFile readFile(const fs::path& path, const Limit& size) {
    return {path, fileTree().bytesOf(path, size)};
}

FileContents contentsOf(const fs::path& path) {
    return fileTree().kindOf(path) == FileKind::File ? FileContents(readFile(path).bytes) : std::nullopt;
}

bool fileHolds(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (fs::file_size(path, error) != bytes.size() || error) {
        return false;
    }
    std::string there(bytes.size(), '\0');
    return std::ifstream(path, std::ios::binary).read(there.data(), std::ssize(there)) && there == bytes;
}

bool isBakedFileCurrent(const fs::path& path, std::string_view bytes) {
    if (fileHolds(path, bytes)) {
        return true;
    }
    if (std::error_code absent; (path.extension() != ".c" && path.extension() != ".h") ||
                                fs::file_size(path, absent) > 2 * bytes.size() || absent) {
        return false;
    }
    std::ifstream file(path, std::ios::binary);
    for (std::string line; std::getline(file, line);) {
        if (!file.eof()) {
            line.resize(line.size() - (line.ends_with('\r') ? 1 : 0));
            line += '\n';
        }
        if (!bytes.starts_with(line)) {
            return false;
        }
        bytes.remove_prefix(line.size());
    }
    return file.eof() && bytes.empty();
}

} // namespace mapkiln
