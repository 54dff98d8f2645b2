#include "formats/io/platform.h"
#include "tests/cli/program.h"

namespace mapkiln {

Outcome runProgram(const TempFolder& scratch, std::vector<std::string> arguments) {
    arguments.insert(arguments.begin(), toUtf8(std::filesystem::absolute(MAPKILN_PROGRAM)));
    const std::filesystem::path before = std::filesystem::current_path();
    std::filesystem::current_path(scratch / "");
    platform::ChildProcess program(std::move(arguments), {});
    std::filesystem::current_path(before);
    std::string out;
    std::array<char, 4096> block{};
    while (const std::size_t count = program.read(block)) {
        out.append(block.data(), count);
    }
    const auto [status, errors] = program.finish();
    return {status, out, errors};
}

} // namespace mapkiln
