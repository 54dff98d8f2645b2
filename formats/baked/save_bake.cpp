#include "formats/baked/save_bake.h"

#include "bake/base/wording.h"
#include "formats/game/originals.h"

#include <fmt/core.h>

namespace mapkiln {

namespace {

/// Unlike a baked source, the atlas has no banner to warn that changes to it are lost.
void refuseRetouchedAtlas(const GameFolder& game, std::span<const Output> outputs) {
    const Originals originals(game);
    for (const Output& output : outputs) {
        if (output.path.filename() == game.atlas().filename() &&
            originals.isChangedSinceWritten(output.path) && !originals.isRegenerated(output.path) &&
            !originals.isChangedSinceWritten(game.townTable())) {
            throw FileError(output.path,
                            "this picture has been changed since it was baked, so nothing was written; "
                            "move it away to bake it anew");
        }
    }
}

/// The record goes to the disk first, so that no interruption leaves a file replaced and its original not
/// kept.
std::vector<bool> writeKeepingOriginals(FileStore& files, const GameFolder& game,
                                        std::span<const Output> outputs) {
    const Originals originals(game);
    std::vector<Originals::RecordFile> record;
    for (const Output& output : outputs) {
        if (!output.isCurrent() || originals.isChangedSinceWritten(output.path)) {
            std::ranges::move(originals.recordOfWriting(output.path, output.bytes),
                              std::back_inserter(record));
        }
    }
    std::vector<Output> all;
    for (const auto& [path, bytes] : record) {
        files.allowReplacingAsRead(path);
        all.push_back({path, OutputKind::GameFile, bytes});
    }
    all.insert(all.end(), outputs.begin(), outputs.end());
    const std::vector<bool> isWritten = files.write(all);
    return {isWritten.begin() + std::ssize(record), isWritten.end()};
}

} // namespace

std::vector<bool> saveBake(FileStore& files, const BakeOutput& output, const std::filesystem::path& folder,
                           std::span<const Output> extra) {
    files.noteInputs(output.inputs);
    std::vector<Output> outputs;
    for (const BakedFile& file : output.files) {
        outputs.push_back({file.pathIn(folder), OutputKind::Baked, file.bytes});
        if (file.mayReplaceInput) {
            files.allowReplacingAsRead(file.pathIn(folder));
        }
    }
    outputs.insert(outputs.end(), extra.begin(), extra.end());
    if (!output.game) {
        return files.write(outputs);
    }
    refuseRetouchedAtlas(*output.game, outputs);
    return writeKeepingOriginals(files, *output.game, outputs);
}

std::string bakeReport(const BakeOutput& output, const std::filesystem::path& folder,
                       const std::vector<bool>& isWritten) {
    std::string report;
    for (std::size_t index = 0; const BakedFile& file : output.files) {
        report +=
            fmt::format("{} {}\n", isWritten[index++] ? "wrote" : "unchanged:", toUtf8(file.pathIn(folder)));
        report += file.tables.empty() ? "" : fmt::format("  {}\n", toString(file.tables));
        report += file.remark.empty() ? "" : fmt::format("  {}\n", file.remark);
    }
    return report + fmt::format("The tables take {}.\n", counted(output.tableBytes(), "byte"));
}

} // namespace mapkiln
