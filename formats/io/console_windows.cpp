#include "formats/io/platform.h"
#include "formats/io/windows_api.h"

#include <fcntl.h>
#include <io.h>
#include <shellapi.h>

#include <atomic>
#include <bit>
#include <cstdio>
#include <iostream>
#include <mutex>

namespace mapkiln::platform {

namespace {

/// Writes UTF-8 to a console, whatever its code page. Changing the code page would outlast the program.
class ConsoleBuffer : public std::streambuf {
public:
    explicit ConsoleBuffer(HANDLE console) : console_(console) {}

protected:
    std::streamsize xsputn(const char* bytes, std::streamsize count) override {
        held_.append(bytes, count);
        const std::size_t whole = wholeCharactersOf(held_);
        const std::wstring text = toWide(std::string_view(held_).substr(0, whole));
        held_.erase(0, whole);
        DWORD written = 0;
        for (std::wstring_view rest = text; !rest.empty(); rest.remove_prefix(written)) {
            if (!WriteConsoleW(console_, rest.data(), static_cast<DWORD>(rest.size()), &written, nullptr) ||
                written == 0) {
                return 0;
            }
        }
        return count;
    }

    int_type overflow(int_type character) override {
        const char byte = traits_type::to_char_type(character);
        return character == traits_type::eof() || xsputn(&byte, 1) == 1 ? 0 : traits_type::eof();
    }

private:
    /// How many bytes come before a last character that is not yet complete.
    static std::size_t wholeCharactersOf(std::string_view text) {
        for (std::size_t back = 1; back <= 3 && back <= text.size(); ++back) {
            // A character's first byte starts with as many ones as the character has bytes.
            const std::size_t length = std::countl_one(static_cast<std::uint8_t>(text[text.size() - back]));
            if (length != 1) {
                return length > back ? text.size() - back : text.size();
            }
        }
        return text.size();
    }

    HANDLE console_;
    std::string held_;
};

bool isConsole(DWORD stream) {
    DWORD mode = 0;
    return GetConsoleMode(GetStdHandle(stream), &mode) != 0;
}

void writeUtf8(std::ostream& stream, std::FILE* file, DWORD which) {
    // In text mode each LF would become CRLF, and output would differ from system to system.
    _setmode(_fileno(file), _O_BINARY);
    if (isConsole(which)) {
        // Never freed, since the stream is flushed after static objects are destroyed.
        stream.rdbuf(new ConsoleBuffer(GetStdHandle(which)));
    }
}

std::mutex deferralMutex;
int deferralCount = 0;
std::atomic<bool> isInterrupted = false;

/// Runs on a thread of its own. Once it returns from a closed window or a log-off, Windows ends the process.
BOOL WINAPI holdInterrupt(DWORD /*event*/) {
    {
        const std::scoped_lock lock(deferralMutex);
        if (deferralCount == 0) {
            ExitProcess(STATUS_CONTROL_C_EXIT);
        }
        isInterrupted = true;
    }
    Sleep(INFINITE);
    return TRUE;
}

} // namespace

std::vector<std::string> programArguments(int /*argc*/, char** /*argv*/) {
    int count = 0;
    wchar_t** words = orThrow(CommandLineToArgvW(GetCommandLineW(), &count));
    std::vector<std::string> arguments;
    for (int index = 1; index < count; ++index) {
        arguments.push_back(fromWide(words[index]));
    }
    LocalFree(words);
    return arguments;
}

void useUtf8Streams() {
    writeUtf8(std::cout, stdout, STD_OUTPUT_HANDLE);
    writeUtf8(std::cerr, stderr, STD_ERROR_HANDLE);
}

bool stdoutIsTerminal() {
    return isConsole(STD_OUTPUT_HANDLE);
}

bool stderrIsTerminal() {
    return isConsole(STD_ERROR_HANDLE);
}

bool enableEscapeCodes() {
    bool isEnabled = false;
    for (const DWORD stream : {STD_OUTPUT_HANDLE, STD_ERROR_HANDLE}) {
        DWORD mode = 0;
        isEnabled |= GetConsoleMode(GetStdHandle(stream), &mode) &&
                     SetConsoleMode(GetStdHandle(stream), mode | ENABLE_VIRTUAL_TERMINAL_PROCESSING);
    }
    return isEnabled;
}

DeferredInterrupts::DeferredInterrupts() {
    [[maybe_unused]] static const BOOL kIsInstalled = SetConsoleCtrlHandler(holdInterrupt, TRUE);
    const std::scoped_lock lock(deferralMutex);
    ++deferralCount;
}

DeferredInterrupts::~DeferredInterrupts() {
    const std::scoped_lock lock(deferralMutex);
    if (--deferralCount == 0 && isInterrupted) {
        ExitProcess(STATUS_CONTROL_C_EXIT);
    }
}

bool DeferredInterrupts::isPending() {
    return isInterrupted;
}

} // namespace mapkiln::platform
