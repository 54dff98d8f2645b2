#pragma once

#include "formats/import/levels/import.h"
#include "formats/io/files.h"

namespace mapkiln {

enum class OutputKind {
    Map,
    /// A baked file. The folder is created if needed, and an up-to-date file is left untouched so that builds
    /// skip it. Only what a bake or the game's generators wrote is replaced.
    Baked,
    /// An edited file of a game's, or the original that is kept of one. Written as a baked file is, whoever
    /// wrote the file that it replaces.
    GameFile,
    /// A picture, report, replay or the like.
    Other,
};

struct Output {
    std::filesystem::path path;
    OutputKind kind;
    std::string_view bytes;

    bool belongsToBuild() const { return kind == OutputKind::Baked || kind == OutputKind::GameFile; }
    /// Whether the file on disk need not be written.
    bool isCurrent() const {
        return kind == OutputKind::Baked ? isBakedFileCurrent(path, bytes) : fileHolds(path, bytes);
    }
};

/// New bytes for a file, which keep all that it held.
struct Rewrite {
    SourceFile before;
    std::string after;
};

/// A write that was refused because it would lose what is in the file.
class WriteConflict : public FileError {
public:
    enum class Reason {
        /// The file is not what it was when it was read.
        Changed,
        /// The file holds layers, code or values that a map has no place for.
        HoldsMore,
        /// The output is made from it.
        IsInput,
        /// The file is a map, and the output is not.
        IsMap,
    };

    WriteConflict(Reason reason, SourceFile found);

    Reason reason() const { return reason_; }
    /// The file as it was when the write was refused.
    const SourceFile& found() const { return *found_; }

private:
    Reason reason_;
    std::shared_ptr<const SourceFile> found_;
};

/// The only way that either program writes a file. It remembers what one command or document has read, and
/// checks each file against that at the moment of replacing it.
class FileStore {
public:
    /// A map may be written over this file while the file is unchanged, if it holds nothing but that map.
    void noteRead(SourceFile file, const Import& import);
    /// Nothing may be written over these.
    void noteInputs(std::span<const std::filesystem::path> paths);
    /// Lets anything be written over the file while it holds exactly `contents`. For when the user has
    /// agreed.
    void allowReplacing(const std::filesystem::path& path, FileContents contents);
    /// `allowReplacing` with the contents as they were read. For outputs that keep all of the file's data.
    void allowReplacingAsRead(const std::filesystem::path& path);

    /// The file as it was when a map was read from it, if one was and nothing has replaced it.
    std::optional<SourceFile> mapFileAt(const std::filesystem::path& path) const;

    /// Throws now whatever writing to this path would throw, so that long work is not wasted.
    void checkOutput(const std::filesystem::path& path, OutputKind kind);
    /// `checkOutput` for a folder that baked files will go in.
    static void checkFolder(const std::filesystem::path& folder);

    /// Replaces all of the files or none, and returns which of them it had to write. Throws a `WriteConflict`
    /// or another `FileError`. Ctrl+C waits for it; a kill between two renames leaves each file old or new.
    std::vector<bool> write(std::span<const Output> outputs);
    void write(const Output& output) { write({&output, 1}); }
    /// Replaces files that are inputs, if each is still as it was. They remain inputs.
    void rewrite(std::span<const Rewrite> rewrites);

    bool hasWritten() const { return hasWritten_; }

private:
    struct Record {
        enum class Use { Input, ReadAsMap, Replaceable };

        Use use;
        /// Not kept for an `Input`.
        FileContents contents = {};
        std::optional<Map> map = {};
    };

    const Record* find(const std::filesystem::path& path) const;
    void remember(const std::filesystem::path& path, std::optional<Record> record);
    /// Returns what the file holds, if it had to be read.
    FileContents checkNothingIsLost(const Output& output) const;

    /// Each is listed by its real path, and by the path that it was given as, since a link may be changed.
    std::map<std::filesystem::path, std::shared_ptr<const Record>> records_;
    bool hasWritten_ = false;
};

} // namespace mapkiln
