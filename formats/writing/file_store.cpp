#include "formats/writing/file_store.h"

#include "formats/io/file_maker.h"
#include "formats/io/platform.h"
#include "formats/io/relative_path.h"
#include "formats/maps/map_format.h"
#include "formats/writing/replace_files.h"

namespace mapkiln {

namespace {

std::string causeOf(WriteConflict::Reason reason) {
    switch (reason) {
    case WriteConflict::Reason::Changed:
        return "this file has changed since it was read, and writing over it would lose that change";
    case WriteConflict::Reason::HoldsMore:
        return "this file holds more than a map, such as other layers or code, and writing over it would "
               "lose that; write to another, or change only its walls with fix --write-back";
    case WriteConflict::Reason::IsInput: return "writing this would replace a file that it is made from";
    case WriteConflict::Reason::IsMap: break;
    }
    return "this file is a map, and would be replaced by something that is not; write to another";
}

/// The real path, and then the absolute path as it was given.
std::array<std::filesystem::path, 2> namesOfFile(const std::filesystem::path& path) {
    return {platform::comparablePath(realPath(path)),
            platform::comparablePath(std::filesystem::absolute(path).lexically_normal())};
}

void refuseHandWritten(std::span<const Output> outputs) {
    std::vector<std::filesystem::path> refused;
    for (const Output& output : outputs) {
        if (output.kind == OutputKind::Baked && makerOf(output.path) == FileMaker::Person) {
            refused.push_back(output.path);
        }
    }
    if (!refused.empty()) {
        throw FileError(refused, "neither a bake nor the game's generators wrote this file, so nothing was "
                                 "written; move it away, or bake into another folder");
    }
}

} // namespace

WriteConflict::WriteConflict(Reason reason, SourceFile found)
    : FileError(found.path, causeOf(reason)), reason_(reason),
      found_(std::make_shared<SourceFile>(std::move(found))) {}

const FileStore::Record* FileStore::find(const std::filesystem::path& path) const {
    for (const std::filesystem::path& name : namesOfFile(path)) {
        if (const auto found = records_.find(name); found != records_.end()) {
            return found->second.get();
        }
    }
    return nullptr;
}

void FileStore::remember(const std::filesystem::path& path, std::optional<Record> record) {
    const auto shared = record ? std::make_shared<const Record>(std::move(*record)) : nullptr;
    for (const std::filesystem::path& name : namesOfFile(path)) {
        records_[name] = shared;
    }
}

void FileStore::noteRead(SourceFile file, const Import& import) {
    remember(file.path, Record{Record::Use::ReadAsMap, std::move(file.bytes), import.map});
    noteInputs(import.source.members);
}

void FileStore::noteInputs(std::span<const std::filesystem::path> paths) {
    for (const std::filesystem::path& path : paths) {
        if (find(path) == nullptr) {
            remember(path, Record{Record::Use::Input});
        }
    }
}

void FileStore::allowReplacing(const std::filesystem::path& path, FileContents contents) {
    remember(path, Record{Record::Use::Replaceable, std::move(contents)});
}

void FileStore::allowReplacingAsRead(const std::filesystem::path& path) {
    if (const Record* record = find(path); record != nullptr && record->use == Record::Use::ReadAsMap) {
        allowReplacing(path, record->contents);
    } else if (record != nullptr && record->use == Record::Use::Input) {
        remember(path, std::nullopt);
    }
}

std::optional<SourceFile> FileStore::mapFileAt(const std::filesystem::path& path) const {
    const Record* record = find(path);
    return record != nullptr && record->use == Record::Use::ReadAsMap
               ? std::optional(SourceFile{path, *record->contents})
               : std::nullopt;
}

FileContents FileStore::checkNothingIsLost(const Output& output) const {
    using Reason = WriteConflict::Reason;
    const Record* record = find(output.path);
    const bool writesMap = output.kind == OutputKind::Map;
    FileContents contents = record != nullptr || writesMap || isNamedAsProject(output.path)
                                ? contentsOf(output.path)
                                : std::nullopt;
    if (!contents || (!contents->empty() && contents == output.bytes)) {
        return contents;
    }
    const SourceFile found{output.path, *contents};
    const auto refuseIf = [&](bool wouldLose, Reason reason) {
        if (wouldLose) {
            throw WriteConflict(reason, found);
        }
    };
    if (record == nullptr) {
        refuseIf(writesMap && holdsMoreThanMap(found), Reason::HoldsMore);
        refuseIf(!writesMap && holdsMap(found), Reason::IsMap);
        return contents;
    }
    refuseIf(record->use == Record::Use::Input, Reason::IsInput);
    refuseIf(record->contents != contents, Reason::Changed);
    if (record->use == Record::Use::ReadAsMap) {
        refuseIf(!writesMap, Reason::IsInput);
        refuseIf(!isSafeToOverwrite(found, *record->map), Reason::HoldsMore);
    }
    return contents;
}

void FileStore::checkOutput(const std::filesystem::path& path, OutputKind kind) {
    if (kind == OutputKind::Baked) {
        checkFolder(path.parent_path());
    } else {
        checkWritable(path);
    }
    FileContents contents = checkNothingIsLost({path, kind, {}});
    if (kind == OutputKind::Map && find(path) == nullptr) {
        allowReplacing(path, std::move(contents));
    }
}

void FileStore::checkFolder(const std::filesystem::path& folder) {
    std::error_code absent;
    const std::filesystem::path absolutePath = std::filesystem::absolute(folder / ".");
    std::filesystem::path existing = absolutePath.parent_path();
    while (!std::filesystem::exists(existing, absent) && existing.has_relative_path()) {
        existing = existing.parent_path();
    }
    // A folder that exists may be read-only, so long as every file in it is current.
    if (const std::error_code refusal = platform::whyNotWritable(existing / ".");
        refusal && !std::filesystem::is_directory(absolutePath, absent)) {
        throw FileError(folder, "cannot make this folder: " + refusal.message());
    }
}

std::vector<bool> FileStore::write(std::span<const Output> outputs) {
    std::vector<bool> isWritten;
    std::vector<Output> stale;
    for (const Output& output : outputs) {
        isWritten.push_back(!output.belongsToBuild() || !output.isCurrent());
        if (isWritten.back()) {
            stale.push_back(output);
        }
    }
    replaceFiles(stale, [&] {
        for (const Output& output : stale) {
            checkNothingIsLost(output);
        }
        refuseHandWritten(stale);
    });
    for (const Output& output : stale) {
        hasWritten_ = true;
        if (output.kind == OutputKind::Map) {
            allowReplacing(output.path, std::string(output.bytes));
        }
    }
    return isWritten;
}

void FileStore::rewrite(std::span<const Rewrite> rewrites) {
    FileStore once;
    std::vector<Output> outputs;
    for (const auto& [before, after] : rewrites) {
        once.allowReplacing(before.path, before.bytes);
        outputs.push_back({before.path, OutputKind::Map, after});
    }
    once.write(outputs);
    hasWritten_ = hasWritten_ || once.hasWritten();
}

} // namespace mapkiln
