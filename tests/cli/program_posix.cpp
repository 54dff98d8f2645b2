#include "formats/io/files.h"
#include "tests/cli/program.h"

#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

namespace mapkiln {

pid_t startProgram(const TempFolder& scratch, std::vector<std::string> arguments,
                   const std::function<void()>& prepare) {
    arguments.insert(arguments.begin(), MAPKILN_PROGRAM);
    std::vector<char*> words(arguments.size() + 1);
    std::transform(arguments.begin(), arguments.end(), words.begin(),
                   [](std::string& argument) { return argument.data(); });
    const std::string folder = scratch / "";
    const pid_t child = fork();
    if (child == 0) {
        if (chdir(folder.c_str()) == 0 && dup2(creat("stdout", 0600), STDOUT_FILENO) >= 0 &&
            dup2(creat("stderr", 0600), STDERR_FILENO) >= 0) {
            prepare();
            execv(words.front(), words.data());
        }
        _exit(127);
    }
    REQUIRE(child > 0);
    return child;
}

Outcome runCapped(const TempFolder& scratch, std::vector<std::string> arguments, int resource, rlim_t max) {
    const pid_t child = startProgram(scratch, std::move(arguments), [&] {
        const rlimit cap{max, max};
        if (max != RLIM_INFINITY && setrlimit(resource, &cap) != 0) {
            _exit(127);
        }
    });
    int status = 0;
    REQUIRE(waitpid(child, &status, 0) == child);
    return {WIFEXITED(status) ? WEXITSTATUS(status) : 128 + WTERMSIG(status),
            readFile(scratch / "stdout").bytes, readFile(scratch / "stderr").bytes};
}

Outcome runProgram(const TempFolder& scratch, std::vector<std::string> arguments) {
    // A sanitizer reserves terabytes of addresses.
    return runCapped(scratch, std::move(arguments), RLIMIT_AS, kIsSanitized ? RLIM_INFINITY : 1U << 30U);
}

} // namespace mapkiln
