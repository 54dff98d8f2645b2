#include "formats/io/platform.h"
#include "formats/io/windows_api.h"

#include <algorithm>
#include <chrono>
#include <cstring>
#include <thread>

namespace mapkiln::platform {

namespace {

namespace fs = std::filesystem;

enum class Refusal : std::uint8_t { InUse = 1, NetworkPath };

class RefusalCategory : public std::error_category {
public:
    const char* name() const noexcept override { return "mapkiln"; }
    std::string message(int refusal) const override {
        return static_cast<Refusal>(refusal) == Refusal::InUse
                   ? "another program has it open; close it there, and try again"
                   : R"(a path that starts with \\ is not supported; give the share a drive letter)";
    }
};

[[noreturn]] void refuse(Refusal refusal) {
    static const RefusalCategory kCategory;
    throw std::system_error(static_cast<int>(refusal), kCategory);
}

constexpr DWORD kShareAll = FILE_SHARE_READ | FILE_SHARE_WRITE | FILE_SHARE_DELETE;

/// A file or a folder.
Handle openExisting(const fs::path& path, DWORD access, DWORD sharing = kShareAll) {
    return owned(CreateFileW(path.c_str(), access, sharing, nullptr, OPEN_EXISTING,
                             FILE_FLAG_BACKUP_SEMANTICS, nullptr));
}

bool isOpenElsewhere(const fs::path& path) {
    return !openExisting(path, DELETE, 0) && GetLastError() == ERROR_SHARING_VIOLATION;
}

/// Virus scanners, indexers and editors open each file that changes, for a moment, and Windows then refuses
/// to replace it. So a call that is refused is made again for a while, as Git and Go do.
void retryWhileInUse(const fs::path& path, const auto& call) {
    constexpr std::chrono::milliseconds kLongestPause(1024);
    for (std::chrono::milliseconds pause(1); !call(); pause *= 2) {
        const DWORD code = GetLastError();
        const std::error_code error = lastWindowsError();
        if (code != ERROR_SHARING_VIOLATION && code != ERROR_ACCESS_DENIED) {
            throw std::system_error(error);
        }
        if (pause > kLongestPause) {
            if (code == ERROR_SHARING_VIOLATION || isOpenElsewhere(path)) {
                refuse(Refusal::InUse);
            }
            throw std::system_error(error);
        }
        std::this_thread::sleep_for(pause);
    }
}

/// Unlike `MoveFileExW`, this replaces a file that is open, if its readers allow that. It needs NTFS.
bool renameAsPosixDoes(const fs::path& from, const fs::path& to) {
    // These are in the headers only for programs that will not run before Windows 10.
    constexpr auto kFileRenameInfoEx = static_cast<FILE_INFO_BY_HANDLE_CLASS>(22);
    constexpr DWORD kReplaceWithPosixSemantics = 0x1 | 0x2;

    const std::size_t nameBytes = to.native().size() * sizeof(wchar_t);
    std::vector<char> memory(sizeof(FILE_RENAME_INFO) + nameBytes);
    auto* request = reinterpret_cast<FILE_RENAME_INFO*>(memory.data());
    std::memcpy(request, &kReplaceWithPosixSemantics, sizeof(DWORD));
    request->FileNameLength = static_cast<DWORD>(nameBytes);
    std::memcpy(memory.data() + offsetof(FILE_RENAME_INFO, FileName), to.c_str(), nameBytes);
    const Handle file = openExisting(from, DELETE);
    return file && SetFileInformationByHandle(file.get(), kFileRenameInfoEx, request,
                                              static_cast<DWORD>(memory.size()));
}

/// Empty if there is no such file, or its file system has no access control lists.
std::vector<char> accessListOf(const fs::path& path) {
    DWORD size = 0;
    GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, nullptr, 0, &size);
    std::vector<char> list(size);
    if (!GetFileSecurityW(path.c_str(), DACL_SECURITY_INFORMATION, list.data(), size, &size)) {
        list.clear();
    }
    return list;
}

using Ticks = std::chrono::duration<std::int64_t, std::ratio<1, 10'000'000>>;
/// Windows counts from 1601.
constexpr std::chrono::sys_time<Ticks> kWindowsEpoch =
    std::chrono::sys_days(std::chrono::year(1601) / std::chrono::January / 1);

} // namespace

void writeNewFile(const fs::path& path, std::string_view bytes, const fs::path& model) {
    constexpr DWORD kKeptAttributes =
        FILE_ATTRIBUTE_HIDDEN | FILE_ATTRIBUTE_SYSTEM | FILE_ATTRIBUTE_NOT_CONTENT_INDEXED;
    const DWORD attributes = GetFileAttributesW(model.c_str());
    std::vector<char> accessList = accessListOf(model);
    SECURITY_ATTRIBUTES security{sizeof(security), accessList.empty() ? nullptr : accessList.data(), FALSE};
    const Handle file = orThrow(owned(
        CreateFileW(path.c_str(), GENERIC_WRITE, kShareAll, &security, CREATE_NEW,
                    attributes == INVALID_FILE_ATTRIBUTES ? 0 : attributes & kKeptAttributes, nullptr)));
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 24));
        orThrow(WriteFile(file.get(), bytes.data(), count, &written, nullptr));
    }
}

void syncFile(const fs::path& path) {
    Handle file;
    retryWhileInUse(path, [&] { return (file = openExisting(path, GENERIC_WRITE)) != nullptr; });
    orThrow(FlushFileBuffers(file.get()));
}

void renameOver(const fs::path& from, const fs::path& to) {
    retryWhileInUse(to, [&] {
        if (MoveFileExW(from.c_str(), to.c_str(), MOVEFILE_REPLACE_EXISTING | MOVEFILE_WRITE_THROUGH)) {
            return true;
        }
        const DWORD error = GetLastError();
        const bool isRenamed = error == ERROR_ACCESS_DENIED && renameAsPosixDoes(from, to);
        SetLastError(error);
        return isRenamed;
    });
}

// A file that is mapped cannot be replaced, so the bytes are copied.
FileSnapshot::FileSnapshot(const fs::path& path) {
    Handle file;
    retryWhileInUse(path, [&] { return (file = openExisting(path, GENERIC_READ)) != nullptr; });
    const auto copy = std::make_shared<std::string>();
    std::string block(1 << 20, '\0');
    for (DWORD count = 1; count > 0; copy->append(block, 0, count)) {
        orThrow(ReadFile(file.get(), block.data(), static_cast<DWORD>(block.size()), &count, nullptr));
    }
    memory_ = copy;
    bytes_ = *copy;
}

// `renameOver` writes through to the disk.
void syncFolder(const fs::path& /*folder*/) {}

std::error_code whyNotWritable(const fs::path& path) {
    const DWORD attributes = GetFileAttributesW(path.c_str());
    if (attributes == INVALID_FILE_ATTRIBUTES) {
        return lastWindowsError();
    }
    // Windows strikes out a last "." without asking whether what is before it is a folder.
    const bool isFolder = (attributes & FILE_ATTRIBUTE_DIRECTORY) != 0;
    if (!isFolder && path.filename() == ".") {
        return std::make_error_code(std::errc::not_a_directory);
    }
    // The read-only mark means nothing on a folder. For one, the right to write data is that to add a file.
    const bool isRefused = (!isFolder && (attributes & FILE_ATTRIBUTE_READONLY) != 0) ||
                           (!openExisting(path, FILE_WRITE_DATA) && GetLastError() == ERROR_ACCESS_DENIED);
    return isRefused ? std::make_error_code(std::errc::permission_denied) : std::error_code();
}

fs::path finalPath(const fs::path& path) {
    const fs::path full = textFrom(
        [&](wchar_t* text, DWORD size) { return GetFullPathNameW(path.c_str(), size, text, nullptr); });
    orThrow(!full.empty());
    // GCC's std::filesystem takes \\server\share for a folder of the current drive, and would write there.
    if (full.native().starts_with(LR"(\\)")) {
        refuse(Refusal::NetworkPath);
    }
    const Handle file = openExisting(full, 0);
    if (!file) {
        return full.has_relative_path() ? finalPath(full.parent_path()) / full.filename() : full;
    }
    const std::wstring name = textFrom(
        [&](wchar_t* text, DWORD size) { return GetFinalPathNameByHandleW(file.get(), text, size, 0); });
    // A share keeps its drive letter.
    constexpr std::wstring_view kPrefix = LR"(\\?\)";
    return name.starts_with(kPrefix) && name.find(L':') == kPrefix.size() + 1
               ? fs::path(name.substr(kPrefix.size()))
               : full;
}

fs::path comparablePath(const fs::path& path) {
    // Without LCMAP_LINGUISTIC_CASING, this follows the file system's own rules.
    std::wstring name = path.native();
    const int size = static_cast<int>(name.size());
    LCMapStringEx(LOCALE_NAME_INVARIANT, LCMAP_UPPERCASE, path.c_str(), size, name.data(), size, nullptr,
                  nullptr, 0);
    return name;
}

std::uintmax_t hardLinkCount(const fs::path& path) {
    BY_HANDLE_FILE_INFORMATION facts{};
    orThrow(GetFileInformationByHandle(orThrow(openExisting(path, 0)).get(), &facts));
    return facts.nNumberOfLinks;
}

fs::file_time_type modificationTime(const fs::path& path) {
    FILE_BASIC_INFO facts{};
    const Handle file = openExisting(path, FILE_READ_ATTRIBUTES);
    if (!file || !GetFileInformationByHandleEx(file.get(), FileBasicInfo, &facts, sizeof(facts))) {
        return fs::file_time_type::min();
    }
    // The clock's range is only a few centuries, and Windows's starts before it.
    const auto time =
        std::clamp(kWindowsEpoch + Ticks(facts.LastWriteTime.QuadPart), std::chrono::sys_time<Ticks>(),
                   std::chrono::floor<Ticks>(std::chrono::system_clock::time_point::max()));
    return std::chrono::file_clock::from_sys(time);
}

void setModificationTime(const fs::path& path, fs::file_time_type time) {
    FILE_BASIC_INFO facts{};
    facts.LastWriteTime.QuadPart =
        (std::chrono::floor<Ticks>(std::chrono::file_clock::to_sys(time)) - kWindowsEpoch).count();
    if (const Handle file = openExisting(path, FILE_WRITE_ATTRIBUTES)) {
        SetFileInformationByHandle(file.get(), FileBasicInfo, &facts, sizeof(facts));
    }
}

// Windows has no limit on a process's file sizes.
void failOversizedWrites() {}

} // namespace mapkiln::platform
