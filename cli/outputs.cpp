#include "cli/outputs.h"

#include "bake/world/absent_levels.h"
#include "formats/io/text_lines.h"
#include "formats/native/linked_map.h"

#include <fmt/format.h>

#include <ostream>

namespace mapkiln {

MapOutput::MapOutput(FileStore& files, std::filesystem::path path, std::filesystem::path source,
                     const std::filesystem::path& name)
    : files_(files), path_(std::move(path)), source_(std::move(source)), name_(name.empty() ? path_ : name),
      format_(formatToSave(files, path_)) {
    try {
        files.checkOutput(path_, OutputKind::Map);
    } catch (const FileError& error) {
        throw FileError(name_, error.cause());
    }
}

SourceFile MapOutput::save(Map map, const Console& console) const {
    if (std::error_code absent; !std::filesystem::equivalent(source_, path_, absent)) {
        if (map.settings.link) {
            console.err << fmt::format("{}: note: this is a copy, which does not follow the sources\n",
                                       toUtf8(name_));
        }
        for (const AbsentLevel& level : absentLevelsOf(map)) {
            console.err << fmt::format("{}: note: the copy lacks what the link holds for {}: {}\n",
                                       toUtf8(name_), level.id.label(), level.contents);
        }
        map = unlinked(std::move(map));
        moveSettings(map.settings, source_.parent_path(), path_.parent_path());
    }
    SavedMap saved = saveMap(files_, map, path_, format_);
    if (!saved.lost.empty()) {
        console.err << fmt::format("{}: note: this format cannot store {}\n", toUtf8(name_),
                                   fmt::join(saved.lost, ", "));
    }
    return {name_, std::move(saved.bytes)};
}

void checkPngOutput(FileStore& files, const std::filesystem::path& path) {
    const std::string extension = lowerCase(toUtf8(path.extension()));
    if (!extension.empty() && extension != ".png") {
        throw UsageError(
            fmt::format("the picture is a PNG, so its name must end in .png, not {}", extension));
    }
    files.checkOutput(path, OutputKind::Other);
}

} // namespace mapkiln
