#include "formats/game/originals.h"

#include "formats/io/file_maker.h"
#include "formats/io/platform.h"
#include "formats/io/relative_path.h"
#include "formats/io/utf8_path.h"

#include <fmt/core.h>
#include <zlib.h>

#include <algorithm>

namespace mapkiln {

namespace {

namespace fs = std::filesystem;

constexpr std::string_view kWrittenEnding = ".written";
constexpr std::string_view kOriginalEnding = ".original";

/// CRC-32 and size. Carriage returns in text are left out, since version control may add or remove them.
std::string checksumOf(std::string_view bytes) {
    std::string text;
    if (bytes.find('\0') == std::string_view::npos) {
        std::ranges::remove_copy(bytes, std::back_inserter(text), '\r');
        bytes = text;
    }
    return fmt::format("{:08x} {}", crc32_z(0, reinterpret_cast<const Bytef*>(bytes.data()), bytes.size()),
                       bytes.size());
}

std::string wholeFile(const fs::path& path) {
    try {
        return std::string(platform::FileSnapshot(path).bytes());
    } catch (const std::system_error& error) {
        throw fs::filesystem_error("cannot read", path, error.code());
    }
}

} // namespace

fs::path Originals::recordPath(const fs::path& file, std::string_view ending) const {
    // Only the folder is resolved: a file of the game's may itself be a link to somewhere else.
    const fs::path name = (realPath(fs::absolute(file).parent_path()) / file.filename())
                              .lexically_relative(realPath(game_.root));
    if (std::error_code absent; fs::equivalent(fs::absolute(file).parent_path(), game_.sources(), absent)) {
        return (game_.originals() / "src" / file.filename()).concat(ending);
    }
    return name.empty() || *name.begin() == ".." ? fs::path() : (game_.originals() / name).concat(ending);
}

std::vector<fs::path> Originals::writtenFiles() const {
    std::vector<fs::path> files;
    std::error_code absent;
    for (const fs::path& record : fs::recursive_directory_iterator(game_.originals(), absent)) {
        if (record.extension() == kWrittenEnding) {
            files.push_back((game_.root / record.lexically_relative(game_.originals())).replace_extension());
        }
    }
    std::ranges::sort(files);
    return files;
}

std::optional<fs::path> Originals::originalOf(const fs::path& file) const {
    const fs::path original = recordPath(file, kOriginalEnding);
    return fs::exists(original) ? std::optional(original) : std::nullopt;
}

bool Originals::isChangedSinceWritten(const fs::path& file) const {
    const fs::path written = recordPath(file, kWrittenEnding);
    if (!fs::exists(written) || !fs::exists(file)) {
        return false;
    }
    const std::string checksum = checksumOf(wholeFile(file));
    const std::optional<fs::path> original = originalOf(file);
    const std::string recorded = wholeFile(written);
    return checksum != recorded.substr(0, recorded.find_first_of("\r\n")) &&
           !(original && checksum == checksumOf(wholeFile(*original)));
}

bool Originals::isRegenerated(const fs::path& file) const {
    // The atlas has no banner, but is always generated together with the town's table.
    return makerOf(file.filename() == game_.atlas().filename() ? game_.townTable() : file) ==
           FileMaker::GameTool;
}

bool Originals::isNewOriginal(const fs::path& file) const {
    return (isRegenerated(file) || makerOf(file) == FileMaker::Person) && isChangedSinceWritten(file);
}

fs::path Originals::gamesOwn(const fs::path& file) const {
    return isNewOriginal(file) ? file : originalOf(file).value_or(file);
}

std::vector<Originals::RecordFile> Originals::recordOfWriting(const fs::path& file,
                                                              std::string_view bytes) const {
    const fs::path written = recordPath(file, kWrittenEnding);
    if (written.empty()) {
        return {};
    }
    std::vector<RecordFile> record;
    if (fs::is_regular_file(file) && (!fs::exists(written) || isNewOriginal(file))) {
        record.push_back({recordPath(file, kOriginalEnding), wholeFile(file)});
    }
    record.push_back({written, checksumOf(bytes) + '\n'});
    return record;
}

void Originals::forget(const fs::path& file) const {
    // The checksum goes first: without its original, it would mark the file as one that Mapkiln added.
    const fs::path written = recordPath(file, kWrittenEnding);
    fs::remove(written);
    fs::remove(recordPath(file, kOriginalEnding));
    std::error_code notEmpty;
    for (fs::path folder = written.parent_path();
         fs::remove(folder, notEmpty) && folder != game_.originals();) {
        folder = folder.parent_path();
    }
}

} // namespace mapkiln
