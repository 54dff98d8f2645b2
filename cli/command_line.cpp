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
        app.add_flag(parameter.names, **flag, parameter.help);
        return;
    }
    CLI::Option* option = nullptr;
    if (std::string* const* text = std::get_if<std::string*>(&parameter.value)) {
        option = app.add_option(parameter.names, **text, parameter.help);
    } else if (std::filesystem::path* const* path = std::get_if<std::filesystem::path*>(&parameter.value)) {
        option = app.add_option_function<std::string>(
            parameter.names, [target = *path](const std::string& name) { *target = pathFromUtf8(name); },
            parameter.help);
    } else if (Repeated* const* repeated = std::get_if<Repeated*>(&parameter.value)) {
        option = app.add_option(parameter.names, (*repeated)->values, parameter.help);
        option->allow_extra_args(!parameter.names.starts_with('-'));
    } else {
        option = app.add_option(parameter.names, *std::get<std::vector<std::string>*>(parameter.value),
                                parameter.help);
        option->delimiter(',')->allow_extra_args(false);
    }
    const bool isPositional = !parameter.names.starts_with('-');
    option->required(parameter.isRequired || (isPositional && !parameter.isOptional))
        ->option_text(isPositional ? " " : parameter.placeholder);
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
    CLI::App app("Checks, bakes and plays maps of worlds made of screens.", "mapkiln");
    // On Windows, CLI11 would take a path that starts with a slash for an option.
    app.allow_windows_style_options(false);
    app.set_version_flag("--version", "mapkiln " MAPKILN_VERSION);
    const CLI::Option* wantsMan = app.add_flag("--man-page")->description("Print the manual page");
    const CLI::Option* wantsCompletion =
        app.add_flag("--bash-completion")->description("Print the script that completes commands in bash");
    app.require_subcommand(0, 1);
    std::string examples = "Examples:\n";
    std::vector<std::unique_ptr<Command>> commands;
    for (const auto make : kCommands) {
        Command& command = *commands.emplace_back(make());
        const Command::Help help = command.help();
        CLI::App& subcommand = *app.add_subcommand(help.name, help.summary);
        subcommand.footer("Example:\n  " + help.example);
        examples += "  " + help.example + "\n";
        for (const Parameter& parameter : command.parameters()) {
            addParameter(subcommand, parameter);
        }
    }
    std::string statuses = "Exit status:";
    for (int status = 0; const std::string_view meaning : kExitStatusMeanings) {
        statuses += fmt::format("\n  {}  {}", status++, meaning);
    }
    app.footer(examples + "\n" + statuses);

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
