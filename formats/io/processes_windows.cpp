#include "formats/io/platform.h"
#include "formats/io/text_lines.h"
#include "formats/io/windows_api.h"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <future>
#include <mutex>

namespace mapkiln::platform {

namespace {

std::string machinePrefix() {
    const std::wstring host =
        textFrom([](wchar_t* text, DWORD size) { return GetComputerNameW(text, &size) ? size : 0; });
    return fmt::format("{:04x}-", std::hash<std::wstring>()(host) & 0xFFFFU);
}

/// The inverse of `CommandLineToArgvW`: backslashes are doubled only before a quote.
std::wstring asOneArgument(std::wstring_view argument) {
    if (!argument.empty() && argument.find_first_of(L" \t\n\"*?{}[]'") == std::wstring_view::npos) {
        return std::wstring(argument);
    }
    std::wstring text = L"\"";
    std::size_t backslashes = 0;
    for (const wchar_t character : argument) {
        text.append(character == L'"' ? backslashes + 1 : 0, L'\\') += character;
        backslashes = character == L'\\' ? backslashes + 1 : 0;
    }
    return text.append(backslashes, L'\\') += L'"';
}

/// Windows would look in the working folder first, and so run a program that came with the user's maps.
std::wstring programOnPath(const std::wstring& name) {
    const std::wstring folders =
        textFrom([](wchar_t* text, DWORD size) { return GetEnvironmentVariableW(L"PATH", text, size); });
    std::wstring program = textFrom([&](wchar_t* text, DWORD size) {
        return folders.empty() ? 0 : SearchPathW(folders.c_str(), name.c_str(), L".exe", size, text, nullptr);
    });
    if (program.empty()) {
        throw std::system_error(std::make_error_code(std::errc::no_such_file_or_directory));
    }
    return program;
}

/// Each setting ends in a zero, and so does the whole.
std::wstring environmentWithout(std::span<const std::string_view> names) {
    const std::unique_ptr<wchar_t, decltype(&FreeEnvironmentStringsW)> all(GetEnvironmentStringsW(),
                                                                           FreeEnvironmentStringsW);
    std::wstring kept;
    for (std::wstring_view setting = all.get(); !setting.empty();
         setting = setting.data() + setting.size() + 1) {
        const std::string name = lowerCase(fromWide(setting.substr(0, setting.find(L'='))));
        if (std::ranges::none_of(names, [&](std::string_view other) { return lowerCase(other) == name; })) {
            kept.append(setting) += L'\0';
        }
    }
    return kept += L'\0';
}

struct Pipe {
    Handle reader;
    Handle writer;

    Pipe() {
        std::array<HANDLE, 2> ends{};
        orThrow(CreatePipe(&ends[0], &ends[1], nullptr, 1 << 16));
        reader = owned(ends[0]);
        writer = owned(ends[1]);
    }
};

HANDLE inheritable(const Handle& handle) {
    orThrow(SetHandleInformation(handle.get(), HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT));
    return handle.get();
}

std::size_t readSome(const Handle& pipe, std::span<char> into) {
    const auto wanted = static_cast<DWORD>(std::min<std::size_t>(into.size(), 1 << 20));
    DWORD count = 0;
    // A write of no bytes ends a read too.
    while (ReadFile(pipe.get(), into.data(), wanted, &count, nullptr) && count == 0 && wanted > 0) {
    }
    return count;
}

std::string startOfAllIn(const Handle& pipe) {
    std::string start;
    std::array<char, 4096> block{};
    while (const std::size_t count = readSome(pipe, block)) {
        start.append(block.data(), std::min(count, block.size() - start.size()));
    }
    return start;
}

} // namespace

std::string processName() {
    return machinePrefix() + std::to_string(GetCurrentProcessId());
}

bool hasEnded(std::string_view processName) {
    const std::string prefix = machinePrefix();
    const std::optional<DWORD> number =
        processName.starts_with(prefix) ? numberIn<DWORD>(processName.substr(prefix.size())) : std::nullopt;
    if (number.value_or(0) == 0) {
        return false;
    }
    const Handle process = owned(OpenProcess(SYNCHRONIZE, FALSE, *number));
    return process ? WaitForSingleObject(process.get(), 0) == WAIT_OBJECT_0
                   : GetLastError() == ERROR_INVALID_PARAMETER;
}

std::vector<std::string> shellCommand(const std::string& line) {
    return {"cmd.exe", "/d", "/s", "/c", line};
}

// Windows knows each process's parent, and needs no group.
void leadProcessGroup() {}

void endProcessGroup(std::int64_t leader) {
    try {
        if (leader > 0) {
            ChildProcess({"taskkill", "/t", "/f", "/pid", std::to_string(leader)}, {}).finish();
        }
    } catch (const std::system_error&) {
        // The caller still ends the leader itself.
    }
}

struct ChildProcess::Handles {
    Handle process;
    Handle input;
    Handle output;
    /// Read on another thread, so that the program never waits for that.
    std::future<std::string> errors;

    int wait() {
        input.reset();
        output.reset();
        DWORD status = 0;
        WaitForSingleObject(process.get(), INFINITE);
        GetExitCodeProcess(process.get(), &status);
        return static_cast<int>(status);
    }
};

ChildProcess::ChildProcess(std::vector<std::string> arguments,
                           std::span<const std::string_view> withoutVariables)
    : handles_(std::make_unique<Handles>()) {
    const std::wstring program = programOnPath(toWide(arguments.front()));
    std::wstring line;
    for (const std::string& argument : arguments) {
        line += (line.empty() ? L"" : L" ") + asOneArgument(toWide(argument));
    }
    std::wstring environment = environmentWithout(withoutVariables);

    // A program inherits every handle that is inheritable as it starts, and would hold another's pipes open.
    static std::mutex startMutex;
    const std::scoped_lock lock(startMutex);
    Pipe input;
    Pipe output;
    Pipe errors;
    STARTUPINFOW start{};
    start.cb = sizeof(start);
    start.dwFlags = STARTF_USESTDHANDLES;
    start.hStdInput = inheritable(input.reader);
    start.hStdOutput = inheritable(output.writer);
    start.hStdError = inheritable(errors.writer);
    PROCESS_INFORMATION started{};
    orThrow(CreateProcessW(program.c_str(), line.data(), nullptr, nullptr, TRUE,
                           CREATE_UNICODE_ENVIRONMENT | CREATE_NO_WINDOW, environment.data(), nullptr, &start,
                           &started));
    CloseHandle(started.hThread);
    *handles_ = {owned(started.hProcess), std::move(input.writer), std::move(output.reader),
                 std::async(std::launch::async, startOfAllIn, std::move(errors.reader))};
}

ChildProcess::~ChildProcess() {
    handles_->wait();
}

void ChildProcess::write(std::string_view bytes) {
    for (DWORD written = 0; !bytes.empty(); bytes.remove_prefix(written)) {
        const auto count = static_cast<DWORD>(std::min<std::size_t>(bytes.size(), 1 << 20));
        if (!WriteFile(handles_->input.get(), bytes.data(), count, &written, nullptr)) {
            return;
        }
    }
}

std::size_t ChildProcess::read(std::span<char> into) {
    return readSome(handles_->output, into);
}

ChildProcess::Ending ChildProcess::finish() {
    return {handles_->wait(), handles_->errors.get()};
}

} // namespace mapkiln::platform
