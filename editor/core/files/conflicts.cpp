#include "editor/core/files/conflicts.h"

#include "bake/edits/compare/link_merge.h"
#include "formats/sources/rereading.h"

#include <utility>

namespace mapkiln {

namespace {

constexpr const char* kMergeLabel = "Merge changes from disk";

DiskVersion versionOf(const Document& document, SourceFile file) {
    return DiskVersion::of(std::move(file), document.base() ? document.base()->options : ImportOptions{});
}

std::optional<Merge> mergeWith(const Document& document, const DiskVersion& theirs) {
    const std::optional<DiskVersion>& base = document.base();
    const std::optional<Sources> from = document.sources();
    if (const std::optional<Sources> to = theirs.sources(); from && to) {
        std::vector<std::string> conflicts;
        const WorldEdits merged = mergeEdits(editsOf(base->import.map, *from), editsOf(document.map(), *from),
                                             editsOf(theirs.import.map, *to), conflicts);
        return Merge{laidOver(merged, *to), std::move(conflicts)};
    }
    if (!base || !canMerge(base->import.map, document.map(), theirs.import.map)) {
        return std::nullopt;
    }
    return mergeMaps(base->import.map, document.map(), theirs.import.map);
}

/// Returns the conflicting version on disk, if it is the document's own file and can safely be saved over.
std::optional<DiskVersion> mergeableVersion(const Document& document, const WriteConflict& conflict) {
    if (std::error_code absent;
        conflict.reason() != WriteConflict::Reason::Changed ||
        !std::filesystem::equivalent(conflict.found().path, document.source(), absent)) {
        return std::nullopt;
    }
    try {
        DiskVersion version = versionOf(document, conflict.found());
        return version.isSavable ? std::optional(std::move(version)) : std::nullopt;
    } catch (const FileError&) {
        return std::nullopt;
    }
}

} // namespace

WriteOutcome writeWithPrompts(FileStore& files, const std::function<void()>& write,
                              const AskAboutWrite& ask) {
    while (true) {
        try {
            write();
            return WriteOutcome::Written;
        } catch (const WriteConflict& conflict) {
            switch (ask(conflict, nullptr)) {
            case WriteChoice::Cancel: return WriteOutcome::Cancelled;
            case WriteChoice::Elsewhere: return WriteOutcome::WantsAnotherPath;
            case WriteChoice::Overwrite:
                files.allowReplacing(conflict.found().path, conflict.found().bytes);
                break;
            case WriteChoice::Merge: break;
            }
        }
    }
}

WriteOutcome saveDocument(Document& document, const std::filesystem::path& path, const AskAboutWrite& ask) {
    const auto askWithMerge = [&](const WriteConflict& conflict, const Merge* /*none*/) {
        std::optional<DiskVersion> theirs = mergeableVersion(document, conflict);
        const std::optional<Merge> merge = theirs ? mergeWith(document, *theirs) : std::nullopt;
        const WriteChoice choice = ask(conflict, merge ? &*merge : nullptr);
        if (choice == WriteChoice::Merge) {
            document.rebase(std::move(*theirs), merge->map, kMergeLabel);
        }
        return choice;
    };
    return writeWithPrompts(
        document.files(), [&] { document.saveAs(path); }, askWithMerge);
}

WriteBack writeWallsBack(Document& document, const TileChoice& choice) {
    if (document.map().settings.packing != document.base()->import.map.settings.packing) {
        throw CannotWriteBack(
            document.source(),
            "the map has been unlinked or reshaped, so its cells are no longer those of the source");
    }
    WriteBack plan = planWriteBack(document.base()->import, document.map().terrain, choice);
    document.files().rewrite(plan.files);
    const bool isLinked = document.map().settings.link.has_value();
    DiskVersion written = versionOf(document, isLinked ? document.base()->file : readFile(document.source()));
    const Map result = mergeWith(document, written).value_or(Merge{written.import.map, {}}).map;
    document.rebase(std::move(written), result, "Write to source");
    return plan;
}

DiskEvent DiskFollower::follow(Document& document, const AskAboutReload& ask) {
    const std::filesystem::path path = document.source();
    if (path.empty()) {
        return DiskEvent::None;
    }
    const std::optional<DiskVersion>& base = document.base();
    const Seen current{path, contentsOf(path),
                       base ? digestsOnDisk(base->import.source) : std::vector<FileDigest>{}};
    const bool isSameFile = base && current.contents == base->file.bytes;
    const bool isBase = isSameFile && current.members == digestsAsRead(base->import.source);
    document.setFileDifferent(!isSameFile);
    if (isBase) {
        declined_.reset();
    }
    if (isBase || std::exchange(declined_, current) == current) {
        return DiskEvent::None;
    }
    if (!current.contents) {
        return DiskEvent::Removed;
    }

    DiskVersion theirs = versionOf(document, {path, *current.contents});
    const Map theirMap = theirs.import.map;
    const bool hasOwnEdits = document.hasEdits() && document.map() != theirMap;
    const std::optional<Merge> merge = hasOwnEdits ? mergeWith(document, theirs) : std::nullopt;
    ReloadChoice choice = ReloadChoice::Reload;
    if (hasOwnEdits) {
        // A linked map is meant to follow its sources, so that needs no question.
        choice = isSameFile && theirMap.settings.link && merge && merge->conflicts.empty()
                     ? ReloadChoice::Merge
                     : ask(merge ? &*merge : nullptr);
    }
    if (choice == ReloadChoice::Keep) {
        return DiskEvent::Kept;
    }
    declined_.reset();
    const bool merges = choice == ReloadChoice::Merge;
    document.rebase(std::move(theirs), merges ? merge->map : theirMap,
                    merges ? kMergeLabel : "Reload from disk");
    return merges ? DiskEvent::Merged : DiskEvent::Reloaded;
}

} // namespace mapkiln
