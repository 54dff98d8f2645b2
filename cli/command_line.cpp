#include "cli/command.h"
#include "cli/manual.h"
#include "formats/io/file_error.h"
#include "formats/writing/file_store.h"

#include <CLI/CLI.hpp>
#include <fmt/core.h>

namespace mapkiln {

namespace {

constexpr std::array kCommands{newCommand,       convertCommand, inspectCommand, linkCommand,
                               levelsCommand,    checkCommand,   reviewCommand,  solveCommand,
                               acceptCommand,    fixCommand,     bakeCommand,    shipCommand,
                               routeCommand,     figuresCommand, playCommand,    playtestCommand,
                               territoryCommand, renderCommand,  diffCommand,    mergeCommand};

void addParameter(CLI::App& app, const Parameter& parameter) {
    if (bool* const* flag = std::get_if<bool*>(&parameter.value)) {
        app.add_flag(parameter.names, **flag);
        return;
    }
    CLI::Option* option = nullptr;
    if (std::string* const* text = std::get_if<std::string*>(&parameter.value)) {
        option = app.add_option(parameter.names, **text);
    } else if (std::filesystem::path* const* path = std::get_if<std::filesystem::path*>(&parameter.value)) {
        option = app.add_option_function<std::string>(
            parameter.names, [target = *path](const std::string& name) { *target = pathFromUtf8(name); });
    } else if (Repeated* const* repeated = std::get_if<Repeated*>(&parameter.value)) {
        option = app.add_option(parameter.names, (*repeated)->values);
        option->allow_extra_args(parameter.isPositional());
    } else {
        option = app.add_option(parameter.names, *std::get<std::vector<std::string>*>(parameter.value));
        option->delimiter(',')->allow_extra_args(false);
    }
    option->required(parameter.isRequired || (parameter.isPositional() && !parameter.isOptional));
    // An unset shell variable must not be mistaken for an omitted option.
    option->check(
        [](const std::string& value) { return std::string(value.empty() ? "the value is empty" : ""); });
}

std::string describe(const std::filesystem::filesystem_error& error) {
    std::error_code noWorkingFolder;
    if (std::filesystem::current_path(noWorkingFolder).empty()) {
        return "mapkiln: error: the working folder cannot be used: " + noWorkingFolder.message();
    }
    return (error.path1().empty() ? "mapkiln" : toUtf8(error.path1())) + ": error: " + error.code().message();
}

ExitStatus runReportingErrors(const Command& command, const Console& console) {
    FileStore files;
    try {
        const ExitStatus status = command.run(console, files);
        if (console.out.flush()) {
            return status;
        }
        console.err << "mapkiln: error: cannot write to standard output\n";
    } catch (const FileError& error) {
        console.err << error.where() << ": error: " << error.cause() << '\n';
    } catch (const UsageError& error) {
        console.err << "mapkiln " << command.help().name << ": error: " << error.what() << '\n';
    } catch (const std::bad_alloc&) {
        console.err << "mapkiln " << command.help().name << ": error: there is not enough memory\n";
    } catch (const std::filesystem::filesystem_error& error) {
        console.err << describe(error) << '\n';
    } catch (const std::exception& error) {
        console.err << "mapkiln " << command.help().name << ": error: " << error.what() << '\n';
    }
    return files.hasWritten() ? ExitStatus::NotPrinted : ExitStatus::BadInput;
}

} // namespace

ExitStatus runCommandLine(std::vector<std::string> arguments, const Console& console) {
    CLI::App app("", "mapkiln");
    // On Windows, CLI11 would take a path that starts with a slash for an option.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "mapkiln " MAPKILN_VERSION);
    const CLI::Option* wantsMan = app.add_flag("--man-page");
    const CLI::Option* wantsCompletion = app.add_flag("--bash-completion");
    app.require_subcommand(0, 1);
    // CLI11's own help differs between its releases, and the later ones reflow the examples.
    std::vector<std::unique_ptr<Command>> commands;
    app.formatter_fn([&commands](auto&&...) { return programHelp(commands); });
    for (const auto make : kCommands) {
        Command& command = *commands.emplace_back(make());
        CLI::App& subcommand = *app.add_subcommand(command.help().name);
        subcommand.formatter_fn([&command](auto&&...) { return commandHelp(command); });
        for (const Parameter& parameter : command.parameters()) {
            addParameter(subcommand, parameter);
        }
    }

    try {
        std::reverse(arguments.begin(), arguments.end());
        app.parse(arguments);
    } catch (const CLI::ParseError& error) {
        return app.exit(error, console.out, console.err) == 0 ? ExitStatus::Fine : ExitStatus::BadInput;
    }
    for (const std::unique_ptr<Command>& command : commands) {
        if (app.got_subcommand(command->help().name)) {
            return runReportingErrors(*command, console);
        }
    }
    if (!wantsMan->empty() || !wantsCompletion->empty()) {
        console.out << (wantsMan->empty() ? bashCompletion(commands) : manPage(commands));
        return ExitStatus::Fine;
    }
    console.err << app.help();
    return ExitStatus::BadInput;
}

} // namespace mapkiln
