#pragma once

#include "formats/import/levels/import_options.h"
#include "formats/io/option_text.h"

#include <array>
#include <filesystem>
#include <functional>
#include <memory>
#include <ostream>
#include <span>
#include <stdexcept>
#include <variant>
#include <vector>

namespace mapkiln {

enum class ExitStatus {
    Fine = 0,
    CheckFailed = 1,
    BadInput = 2,
    NotPrinted = 3,
};

/// By number, as `--help` and the man page word them.
inline constexpr std::array<std::string_view, 4> kExitStatusMeanings{
    "Fine", "A check failed",
    "Bad usage, input that cannot be read, or output that cannot be written. Nothing is written",
    "The files were written, but the results could not be printed"};

class FileStore;

struct Console {
    /// For results.
    std::ostream& out;
    /// For notes, progress and errors.
    std::ostream& err;
    bool outHasColour = false;
    bool errHasColour = false;
};

/// The values of an option or argument that may be given several times. Commas in them are not separators.
struct Repeated {
    std::vector<std::string> values;
};

/// A flag or argument, described as data so that only the parser need include the parsing library.
struct Parameter {
    /// "MAP" for a positional argument, or "-o,--out".
    std::string names;
    std::string help;
    /// Where the value is stored. A bool makes it a flag, and a vector takes comma-separated values.
    std::variant<bool*, std::string*, std::filesystem::path*, std::vector<std::string>*, Repeated*> value;
    /// What the help shows for an option's value.
    std::string placeholder = {};
    bool isRequired = false;
    /// For a positional argument.
    bool isOptional = false;

    bool isPositional() const { return !names.starts_with('-'); }
};

/// One subcommand, with a member for each of its parameters.
class Command {
public:
    struct Help {
        std::string name;
        std::string summary;
        std::string example;
    };

    virtual ~Command() = default;
    virtual Help help() const = 0;
    virtual std::vector<Parameter> parameters() = 0;
    virtual ExitStatus run(const Console& console, FileStore& files) const = 0;
};

std::unique_ptr<Command> newCommand();
std::unique_ptr<Command> convertCommand();
std::unique_ptr<Command> inspectCommand();
std::unique_ptr<Command> linkCommand();
std::unique_ptr<Command> levelsCommand();
std::unique_ptr<Command> acceptCommand();
std::unique_ptr<Command> checkCommand();
std::unique_ptr<Command> reviewCommand();
std::unique_ptr<Command> solveCommand();
std::unique_ptr<Command> fixCommand();
std::unique_ptr<Command> bakeCommand();
std::unique_ptr<Command> shipCommand();
std::unique_ptr<Command> routeCommand();
std::unique_ptr<Command> figuresCommand();
std::unique_ptr<Command> playCommand();
std::unique_ptr<Command> playtestCommand();
std::unique_ptr<Command> territoryCommand();
std::unique_ptr<Command> renderCommand();
std::unique_ptr<Command> diffCommand();
std::unique_ptr<Command> mergeCommand();

/// The whole program. `arguments` excludes the program's name.
ExitStatus runCommandLine(std::vector<std::string> arguments, const Console& console);

} // namespace mapkiln
