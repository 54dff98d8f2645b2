#include "formats/io/files.h"

#include "formats/io/draft.h"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>
#include <memory>

namespace mapkiln {

namespace fs = std::filesystem;

namespace {

struct CloseFile {
    void operator()(std::FILE* file) const { std::fclose(file); }
};
using File = std::unique_ptr<std::FILE, CloseFile>;

std::error_code lastError() {
    return {errno, std::generic_category()};
}

} // namespace

std::string_view SourceFile::text() const {
    constexpr std::string_view kByteOrderMark = "\xEF\xBB\xBF";
    const std::string_view all = bytes;
    if (const std::size_t zero = all.find('\0'); zero != std::string_view::npos) {
        throw FileError(path, placeOf(all, zero),
                        "this is not UTF-8 text, as it holds a zero byte: it is of a kind that cannot be "
                        "read here, or is UTF-16 and should be saved as UTF-8");
    }
    return all.substr(all.starts_with(kByteOrderMark) ? kByteOrderMark.size() : 0);
}

SourceFile readFile(const fs::path& path, const Limit& size) {
    SourceFile source{path, {}};
    // A pipe does not tell its size, and is stopped as it passes the limit.
    std::error_code untold;
    if (const std::uintmax_t told = fs::file_size(path, untold); !untold) {
        size.check(told, path);
        source.bytes.reserve(told);
    }
    const File file(std::fopen(path.c_str(), "rb"));
    std::array<char, 65536> block{};
    while (file && std::feof(file.get()) == 0 && std::ferror(file.get()) == 0) {
        const std::size_t count = std::fread(block.data(), 1, block.size(), file.get());
        size.check(source.bytes.size() + count, path);
        source.bytes.append(block.data(), count);
    }
    if (!file || std::ferror(file.get()) != 0) {
        throw FileError(path, "cannot read it: " + lastError().message());
    }
    return source;
}

void writeFile(const fs::path& path, std::string_view bytes) {
    std::error_code ignored;
    const fs::file_status old = fs::status(path, ignored);
    const bool replacing = fs::exists(old);
    if (replacing && !fs::is_regular_file(old)) {
        throw FileError(path, "cannot write it: it is not an ordinary file");
    }
    // Renaming needs only the folder's permission, and would defeat a file made read-only on purpose.
    if (replacing && access(path.c_str(), W_OK) != 0) {
        throw FileError(path, "cannot write it: " + lastError().message());
    }
    try {
        const fs::path target = replacing ? fs::canonical(path) : path;
        Draft draft(target.parent_path());
        draft.write(bytes);
        if (replacing) {
            fs::permissions(draft.path(), old.permissions(), ignored);
        }
        draft.replace(target);
    } catch (const std::system_error& error) {
        throw FileError(path, "cannot write it: " + error.code().message());
    }
}

bool fileHolds(const fs::path& path, std::string_view bytes) {
    std::error_code error;
    if (fs::file_size(path, error) != bytes.size() || error) {
        return false;
    }
    const File file(std::fopen(path.c_str(), "rb"));
    std::string there(bytes.size(), '\0');
    return file && std::fread(there.data(), 1, there.size(), file.get()) == there.size() && there == bytes;
}

void makeFolder(const fs::path& path) {
    std::error_code error;
    fs::create_directories(path, error);
    if (error) {
        throw FileError(path, "cannot make this folder: " + error.message());
    }
}

} // namespace mapkiln
