#include "tests/support/catch.h"
#include "tests/support/killing.h"

#include <sys/inotify.h>
#include <sys/ptrace.h>
#include <sys/wait.h>
#include <unistd.h>

#include <array>

namespace mapkiln {

void beTraced() {
    ptrace(PTRACE_TRACEME, 0, nullptr, nullptr);
    raise(SIGSTOP);
}

int killAtStop(const std::string& folder, const std::function<pid_t()>& startTraced, int lastStop,
               int signal) {
    const int changes = inotify_init1(IN_NONBLOCK | IN_CLOEXEC);
    REQUIRE(inotify_add_watch(changes, folder.c_str(), IN_CREATE | IN_MODIFY) >= 0);
    const pid_t child = startTraced();
    int stops = 0;
    for (int status = 0; waitpid(child, &status, 0) == child && WIFSTOPPED(status);) {
        std::array<char, 4096> events{};
        stops += stops > 0 || read(changes, events.data(), events.size()) > 0 ? 1 : 0;
        if (stops == lastStop) {
            kill(child, signal);
            ptrace(PTRACE_DETACH, child, nullptr, nullptr);
        } else {
            ptrace(PTRACE_SYSCALL, child, nullptr, nullptr);
        }
    }
    close(changes);
    return stops;
}

} // namespace mapkiln
