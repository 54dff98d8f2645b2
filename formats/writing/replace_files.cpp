#include "formats/writing/replace_files.h"

#include "formats/writing/atomic_file_writer.h"

#include <deque>
#include <set>

namespace mapkiln {

namespace {

namespace fs = std::filesystem;

FileError cannotWrite(const fs::path& path, const std::string& cause) {
    return {path, "cannot write it: " + cause};
}

/// Follows links, even to a file that does not exist yet.
fs::path targetOf(fs::path path) {
    constexpr int kMaxLinks = 40;
    for (int links = 0; links < kMaxLinks && fs::is_symlink(path); ++links) {
        path = path.parent_path() / fs::read_symlink(path);
    }
    return platform::finalPath(path);
}

/// Makes folders, and removes again those that are still empty at the end.
class NewFolders {
public:
    NewFolders() = default;
    NewFolders(const NewFolders&) = delete;
    NewFolders& operator=(const NewFolders&) = delete;

    ~NewFolders() {
        std::error_code notEmpty;
        std::for_each(made_.rbegin(), made_.rend(),
                      [&](const fs::path& folder) { fs::remove(folder, notEmpty); });
    }

    void make(const fs::path& folder) {
        // A root that does not exist, such as a drive that is not there, is its own parent.
        if (!fs::exists(folder) && folder.has_relative_path()) {
            make(folder.parent_path());
            if (fs::create_directory(folder)) {
                made_.push_back(folder);
            }
        }
    }

    std::span<const fs::path> made() const { return made_; }

private:
    std::vector<fs::path> made_;
};

/// Names the output in any failure, and gives up if the user has interrupted.
void doWritingStep(const Output& output, const std::function<void()>& step) {
    try {
        step();
    } catch (const std::system_error& error) {
        throw cannotWrite(output.path, error.code().message());
    }
    if (platform::DeferredInterrupts::isPending()) {
        throw cannotWrite(output.path, "interrupted");
    }
}

void commitAll(std::deque<AtomicFileWriter>& writers, std::span<const Output> outputs) {
    for (std::size_t next = 0; next < writers.size(); ++next) {
        try {
            writers[next].commit();
        } catch (const std::system_error& error) {
            std::string cause = error.code().message();
            for (std::size_t done = 0; done < next; ++done) {
                try {
                    writers[done].rollBack();
                } catch (const std::system_error&) {
                    cause +=
                        "; " + toUtf8(outputs[done].path) + " was already replaced, and cannot be put back";
                }
            }
            throw cannotWrite(outputs[next].path, cause);
        }
    }
}

} // namespace

void checkWritable(const fs::path& path) {
    try {
        const fs::path target = targetOf(path);
        const bool exists = fs::exists(target);
        if (!target.has_filename() || (fs::exists(path) && !fs::is_regular_file(path))) {
            throw cannotWrite(path, "it is not an ordinary file");
        }
        if (exists && platform::hardLinkCount(target) > 1) {
            throw cannotWrite(path,
                              "it is a hard link, and its other names would keep the old contents; make "
                              "those symbolic links or copies");
        }
        // Renaming needs only the folder's permission, and would defeat a file made read-only on purpose.
        for (const fs::path& needed : {target.parent_path() / ".", exists ? target : target.parent_path()}) {
            if (const std::error_code refusal = platform::whyNotWritable(needed)) {
                throw std::system_error(refusal);
            }
        }
    } catch (const std::system_error& error) {
        throw cannotWrite(path, error.code().message());
    }
}

void replaceFiles(std::span<const Output> outputs, const std::function<void()>& lastCheck) {
    const platform::DeferredInterrupts interrupts;
    NewFolders folders;
    std::deque<AtomicFileWriter> writers;
    std::set<fs::path> targets;
    std::set<fs::path> changedFolders;
    for (const Output& output : outputs) {
        doWritingStep(output, [&] {
            const fs::path target = targetOf(output.path);
            if (!targets.insert(platform::comparablePath(target)).second) {
                throw cannotWrite(output.path, "two outputs have this name");
            }
            if (output.belongsToBuild()) {
                folders.make(target.parent_path());
            }
            checkWritable(output.path);
            if (changedFolders.insert(target.parent_path()).second) {
                removeAbandonedTemporaries(target.parent_path());
            }
            writers.emplace_back(target, output.bytes);
        });
    }
    for (std::size_t index = 0; index < outputs.size(); ++index) {
        doWritingStep(outputs[index], [&] { writers[index].sync(); });
    }
    lastCheck();
    commitAll(writers, outputs);

    for (const fs::path& folder : folders.made()) {
        changedFolders.insert(folder.parent_path());
    }
    std::ranges::for_each(changedFolders, platform::syncFolder);
}

} // namespace mapkiln
