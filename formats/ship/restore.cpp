#include "formats/ship/restore.h"

#include "formats/game/originals.h"

#include <fmt/core.h>

#include <deque>

namespace mapkiln {

std::string restoreGame(FileStore& files, const GameFolder& game) {
    namespace fs = std::filesystem;
    const Originals originals(game);
    const std::vector<fs::path> written = originals.writtenFiles();
    std::vector<fs::path> changed;
    std::ranges::copy_if(written, std::back_inserter(changed),
                         [&](const fs::path& file) { return originals.isChangedSinceWritten(file); });
    if (!changed.empty()) {
        throw FileError(
            changed,
            fmt::format("this file has been changed since Mapkiln wrote it, so nothing was restored; "
                        "undo the change, or move the file away. The originals are in {}",
                        toUtf8(game.originals())));
    }

    std::deque<std::string> contents;
    std::vector<Output> outputs;
    std::vector<fs::path> added;
    std::string report;
    for (const fs::path& file : written) {
        if (const std::optional<fs::path> original = originals.originalOf(file)) {
            outputs.push_back({file, OutputKind::GameFile, contents.emplace_back(readFile(*original).bytes)});
            report += fmt::format("restored {}\n", toUtf8(file));
        } else {
            added.push_back(file);
            report += fmt::format("removed {}\n", toUtf8(file));
        }
    }
    files.write(outputs);
    for (const fs::path& file : added) {
        fs::remove(file);
    }
    for (const fs::path& file : written) {
        originals.forget(file);
    }
    return written.empty() ? "Mapkiln has changed nothing in this folder.\n" : report;
}

} // namespace mapkiln
