#include "cli/manual.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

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

std::string manPage(std::span<const std::unique_ptr<Command>> commands) {
    std::string page = R"(.TH MAPKILN 1 "" "Mapkiln )" MAPKILN_VERSION R"("
.SH NAME
mapkiln \- check, bake and play maps of worlds made of screens
.SH SYNOPSIS
.B mapkiln
.I COMMAND
[\fIARGUMENT\fR...]
.SH OPTIONS
.TP
\fB\-h,\-\-help\fR
List the commands; after a command, list its options
.TP
\fB\-\-version\fR
Print the version
.TP
\fB\-\-man\-page\fR
Print this page
.TP
\fB\-\-bash\-completion\fR
Print the script that completes commands in bash
.SH COMMANDS
)";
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
