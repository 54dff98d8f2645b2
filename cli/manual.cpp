#include "cli/manual.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

struct ProgramOption {
    std::string_view names;
    std::string_view help;
};

constexpr std::array<ProgramOption, 4> kProgramOptions{
    {{"-h,--help", "List the commands; after a command, list its options"},
     {"--version", "Print the version"},
     {"--man-page", "Print the manual page"},
     {"--bash-completion", "Print the script that completes commands in bash"}}};

std::string helpRow(std::string_view term, std::string_view meaning) {
    return fmt::format("  {:<26}  {}\n", term, meaning);
}

std::string roff(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        switch (character) {
        case '-': escaped += "\\-"; break;
        case '\n': escaped += "\n.br\n"; break;
        default: escaped += character;
        }
    }
    return escaped;
}

} // namespace

std::string programHelp(std::span<const std::unique_ptr<Command>> commands) {
    std::string text = "Checks, bakes and plays maps of worlds made of screens.\n"
                       "Usage: mapkiln [OPTIONS] [SUBCOMMAND]\n\nOptions:\n";
    for (const ProgramOption& option : kProgramOptions) {
        text += helpRow(option.names, option.help);
    }
    text += "\nSubcommands:\n";
    std::string examples;
    for (const std::unique_ptr<Command>& command : commands) {
        const Command::Help help = command->help();
        text += helpRow(help.name, help.summary);
        examples += fmt::format("  {}\n", help.example);
    }
    text += fmt::format("\nExamples:\n{}\nExit status:\n", examples);
    for (int status = 0; const std::string_view meaning : kExitStatusMeanings) {
        text += fmt::format("  {}  {}\n", status++, meaning);
    }
    return text;
}

std::string commandHelp(Command& command) {
    std::string usage;
    std::string positionals;
    std::string options = helpRow("-h,--help", "Print this help");
    for (const Parameter& parameter : command.parameters()) {
        if (parameter.isPositional()) {
            const std::string name =
                parameter.names + (std::holds_alternative<Repeated*>(parameter.value) ? "..." : "");
            usage += parameter.isOptional ? fmt::format(" [{}]", name) : " " + name;
            positionals += helpRow(parameter.names, parameter.help);
        } else {
            const std::string term =
                parameter.names + (parameter.placeholder.empty() ? "" : " ") + parameter.placeholder;
            options += helpRow(term, parameter.help + (parameter.isRequired ? " (required)" : ""));
        }
    }
    const Command::Help help = command.help();
    return fmt::format(
        "{}\nUsage: mapkiln {} [OPTIONS]{}\n\nPositionals:\n{}\nOptions:\n{}\nExample:\n  {}\n", help.summary,
        help.name, usage, positionals, options, help.example);
}

std::string manPage(std::span<const std::unique_ptr<Command>> commands) {
    std::string page = R"(.TH MAPKILN 1 "" "Mapkiln )" MAPKILN_VERSION R"("
.SH NAME
mapkiln \- check, bake and play maps of worlds made of screens
.SH SYNOPSIS
.B mapkiln
.I COMMAND
[\fIARGUMENT\fR...]
.SH OPTIONS
)";
    for (const ProgramOption& option : kProgramOptions) {
        page += fmt::format(".TP\n\\fB{}\\fR\n{}\n", roff(option.names), roff(option.help));
    }
    page += ".SH COMMANDS\n";
    for (const std::unique_ptr<Command>& command : commands) {
        const Command::Help help = command->help();
        page += fmt::format(".SS {}\n{}.\n.PP\n.B {}\n", help.name, roff(help.summary), roff(help.example));
        for (const Parameter& parameter : command->parameters()) {
            page += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n", roff(parameter.names),
                                roff(parameter.placeholder), roff(parameter.help));
        }
    }
    page += ".SH EXIT STATUS\n";
    for (int status = 0; const std::string_view meaning : kExitStatusMeanings) {
        page += fmt::format(".TP\n.B {}\n{}\n", status++, roff(meaning));
    }
    return page + ".SH SEE ALSO\n.BR mapkiln\\-editor (1)\n";
}

std::string bashCompletion(std::span<const std::unique_ptr<Command>> commands) {
    std::string names;
    std::string cases;
    for (const std::unique_ptr<Command>& command : commands) {
        std::string options;
        for (const Parameter& parameter : command->parameters()) {
            for (const TextSpan& name : split({parameter.names, {}}, ',')) {
                options += name.text.starts_with("--") ? fmt::format("{} ", name.text) : "";
            }
        }
        names += command->help().name + " ";
        cases += fmt::format("    {}) words='{}--help' ;;\n", command->help().name, options);
    }
    return fmt::format(R"sh(_mapkiln() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  if [ "$COMP_CWORD" = 1 ]; then
    words='{}--help --version'
  elif [[ $word == -* ]]; then
    case ${{COMP_WORDS[1]}} in
{}    esac
  fi
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _mapkiln mapkiln
)sh",
                       names, cases);
}

} // namespace mapkiln
