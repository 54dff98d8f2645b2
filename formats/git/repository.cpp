#include "formats/git/repository.h"

#include "formats/io/file_tree.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <array>

namespace mapkiln {

namespace {

std::string firstLineOf(const std::string& text) {
    return text.substr(0, text.find_first_of("\r\n"));
}

std::vector<std::string> zeroEndedFields(const std::string& text) {
    std::vector<std::string> fields;
    for (std::size_t at = 0, end = 0; (end = text.find('\0', at)) != std::string::npos; at = end + 1) {
        fields.push_back(text.substr(at, end - at));
    }
    return fields;
}

bool readExactly(platform::ChildProcess& process, std::span<char> into) {
    for (std::size_t count = 1; !into.empty() && count > 0;) {
        count = process.read(into);
        into = into.subspan(count);
    }
    return into.empty();
}

/// Git LFS keeps such a small text in place of each large file.
bool isLargeFilePointer(std::string_view bytes) {
    return bytes.size() < 1024 && bytes.starts_with("version ") &&
           bytes.find("\noid sha256:") != std::string_view::npos;
}

} // namespace

GitRepository::GitRepository(const std::filesystem::path& folder)
    : top_(FileTree().realPathOf(folder / ".")) {
    // Not --show-toplevel, which may spell the path otherwise than the readers will.
    top_ = FileTree().realPathOf(top_ / firstLineOf(ask({"rev-parse", "--show-cdup"}).value_or("")) / ".");
}

std::unique_ptr<platform::ChildProcess> GitRepository::start(std::vector<std::string> arguments) const {
    // Git sets these for a hook, and they would lead every question to the hook's own repository and folder.
    constexpr std::array<std::string_view, 3> kHookVariables{"GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE"};
    arguments.insert(arguments.begin(), {"git", "--no-optional-locks", "-C", toUtf8(top_)});
    try {
        return std::make_unique<platform::ChildProcess>(std::move(arguments), kHookVariables);
    } catch (const std::system_error& error) {
        throw FileError(top_, "cannot run git, which must be on the PATH: " + error.code().message());
    }
}

std::optional<std::string> GitRepository::ask(std::vector<std::string> arguments) const {
    const std::unique_ptr<platform::ChildProcess> git = start(std::move(arguments));
    std::string answer;
    std::array<char, 65536> block{};
    while (const std::size_t count = git->read(block)) {
        answer.append(block.data(), count);
    }
    const auto [status, errors] = git->finish();
    if (status > 1) {
        throw FileError(top_, "git says: " + firstLineOf(errors));
    }
    return status == 0 ? std::optional(std::move(answer)) : std::nullopt;
}

std::optional<std::string> GitRepository::treeOf(const std::string& revision) const {
    const auto idOf = [&](const std::string& name) {
        const auto id = ask({"rev-parse", "--verify", "--quiet", "--end-of-options", name});
        return id ? std::optional(firstLineOf(*id)) : std::nullopt;
    };
    // In two steps, since a revision such as ":/message" would take the suffix for part of itself.
    const std::optional<std::string> id = idOf(revision);
    return id && !id->starts_with('^') ? idOf(*id + "^{tree}") : std::nullopt;
}

std::string GitRepository::object(const std::string& id, const std::filesystem::path& file,
                                  const Limit& size) {
    // If anything throws, the process goes, and its half-read answer with it.
    std::unique_ptr<platform::ChildProcess> git =
        objects_ ? std::move(objects_) : start({"cat-file", "--batch=%(objectsize)"});
    git->write(id + '\n');
    std::string header;
    for (char next = 0; git->read({&next, 1}) == 1 && next != '\n';) {
        header += next;
    }
    const std::optional<std::size_t> length = numberIn<std::size_t>(header);
    size.check(length.value_or(0), file);
    std::string bytes(length.value_or(0) + 1, '\0');
    if (!length || !readExactly(*git, bytes)) {
        const std::string errors = firstLineOf(git->finish().errors);
        throw FileError(file, "git cannot read it: " + (errors.empty() ? header : errors));
    }
    objects_ = std::move(git);
    bytes.pop_back();
    return bytes;
}

std::string GitRepository::checkedOut(const std::string& id, const std::filesystem::path& file,
                                      const Limit& size) {
    std::string bytes = object(id, file, size);
    if (isLargeFilePointer(bytes)) {
        bytes = ask({"cat-file", "--filters", "--path=" + toUtf8(file.lexically_relative(top_)), id})
                    .value_or("");
        size.check(bytes.size(), file);
    }
    return bytes;
}

const std::vector<std::filesystem::path>& GitRepository::ignored() {
    if (!ignored_) {
        const auto list =
            ask({"ls-files", "-z", "--others", "--ignored", "--exclude-standard", "--directory"});
        ignored_.emplace();
        for (const std::string& name : zeroEndedFields(list.value_or(""))) {
            ignored_->push_back(top_ / pathFromUtf8(name.substr(0, name.find_last_not_of('/') + 1)));
        }
    }
    return *ignored_;
}

bool GitRepository::ignoresCase() {
    if (!ignoresCase_) {
        ignoresCase_ = ask({"config", "--bool", "core.ignorecase"}).value_or("").starts_with("true");
    }
    return *ignoresCase_;
}

std::optional<std::filesystem::path> GitRepository::formerPathOf(const std::filesystem::path& file,
                                                                 const std::string& tree) const {
    const std::vector<std::string> fields = zeroEndedFields(
        ask({"diff-index", "-z", "--name-status", "--find-renames", "--diff-filter=R", tree}).value_or(""));
    // Each rename is three fields: its score, the old path and the new.
    for (std::size_t at = 0; at + 2 < fields.size(); at += 3) {
        if (top_ / pathFromUtf8(fields[at + 2]) == file) {
            return top_ / pathFromUtf8(fields[at + 1]);
        }
    }
    return std::nullopt;
}

} // namespace mapkiln
