#include "formats/io/named_files.h"

#include "formats/io/file_tree.h"

#include <fmt/core.h>

namespace mapkiln {

SourceFile readRegularFile(const std::filesystem::path& path) {
    if (fileTree().kindOf(path) == FileKind::Other) {
        throw FileError(path, "cannot read it: it is not an ordinary file");
    }
    return readFile(path);
}

SourceFile NamedFiles::read(const std::filesystem::path& name) {
    return readAt(owner_.parent_path() / name);
}

SourceFile NamedFiles::readAt(const std::filesystem::path& path) {
    kNamedFileLimit.check(paths_.size() + 1, owner_);
    SourceFile file{path, {}};
    try {
        file = readRegularFile(file.path);
    } catch (const FileError& error) {
        throw FileError(file.path, fmt::format("{} (it is named in {})", error.cause(), toUtf8(owner_)));
    }
    kNamedBytesLimit.check(bytes_ += file.bytes.size(), owner_);
    paths_.push_back(file.path);
    return file;
}

} // namespace mapkiln
