#pragma once

#include "bake/edits/compare/merge.h"
#include "editor/core/document.h"
#include "formats/sources/write_back.h"

namespace mapkiln {

// Resolves conflicts between a document and its file on disk. Prompts are callbacks, so that tests can answer
// them. The file may change again while a prompt is open, so an answer covers only the version that it
// showed.

enum class WriteChoice { Cancel, Merge, Elsewhere, Overwrite };
/// `merge` is the result of merging, or null if the two cannot be merged.
using AskAboutWrite = std::function<WriteChoice(const WriteConflict& conflict, const Merge* merge)>;

enum class WriteOutcome { Written, Cancelled, WantsAnotherPath };

/// Asks each time that saving would lose something. Throws a `FileError` if the file cannot be written.
WriteOutcome saveDocument(Document& document, const std::filesystem::path& path, const AskAboutWrite& ask);
/// Asks about conflicts for a function that writes some other file through the store, such as an export. No
/// merge is offered.
WriteOutcome writeWithPrompts(FileStore& files, const std::function<void()>& write, const AskAboutWrite& ask);

/// Writes the changed walls of a linked or imported map into its sources. Throws as `planWriteBack` does.
WriteBack writeWallsBack(Document& document, const TileChoice& choice);

enum class ReloadChoice { Keep, Merge, Reload };
using AskAboutReload = std::function<ReloadChoice(const Merge* merge)>;

enum class DiskEvent { None, Removed, Reloaded, Merged, Kept };

/// Brings changes that other programs make to a document's file into the document.
class DiskFollower {
public:
    /// Reloads the file if it or any that it names has changed, asking first if there are edits. Throws a
    /// `FileError` if it cannot be read. Each version of the file causes one question or error at most.
    DiskEvent follow(Document& document, const AskAboutReload& ask);

private:
    struct Seen {
        std::filesystem::path path;
        FileContents contents;
        std::vector<FileDigest> members;

        bool operator==(const Seen&) const = default;
    };

    /// The last version on disk that was not loaded.
    std::optional<Seen> declined_;
};

} // namespace mapkiln
