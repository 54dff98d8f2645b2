#include "formats/baked/emitter.h"
#include "tests/support/manual.h"
#include "tests/support/support.h"

#include <map>

namespace mapkiln {

namespace {

std::string helpOfCommand(const std::string& command) {
    return mapkilnCommand({command, "--help"}).out;
}

Words commandsInHelp() {
    return wordsAfter("\n  ", partOf(mapkilnCommand({"--help"}).out, "Subcommands:", "\n\n"));
}

std::string manPageText() {
    return withoutRoffEscapes(mapkilnCommand({"--man-page"}).out);
}

/// The first cell of each row of the table whose header starts so.
std::vector<std::string> firstColumnOf(const std::string& page, const std::string& header) {
    const std::string table = partOf(manualPage(page), header, "\n\n");
    std::vector<std::string> cells;
    for (std::size_t row = table.find("\n| "); row != std::string::npos; row = table.find("\n| ", row + 1)) {
        cells.push_back(partOf(table.substr(row), "\n| ", " |"));
    }
    return cells;
}

/// By command, all of its synopses, with the abbreviations written out.
std::map<std::string, std::string> synopsesInManual() {
    std::string importOptions;
    for (const std::string& cell : firstColumnOf("docs/formats.md", "| Option | Meaning |")) {
        importOptions += " " + cell;
    }
    std::map<std::string, std::string> synopses;
    for (const std::string& cell : firstColumnOf("docs/command-line.md", "| Command | Does |")) {
        std::string& synopsis = synopses[partOf(cell, "`", " ")];
        synopsis += cell;
        synopsis += cell.find(" -o ") == std::string::npos ? "" : " --out ";
        synopsis += cell.find("[IMPORT") == std::string::npos ? "" : importOptions;
    }
    return synopses;
}

Words optionsOfCommand(const std::string& command) {
    Words options = optionsInHelp(helpOfCommand(command));
    options.erase("help");
    return options;
}

} // namespace

TEST_CASE("Help, the man page and the manual list the same commands") {
    const Words commands = commandsInHelp();
    REQUIRE_THAT(commands, Includes(std::string("check")));
    CHECK(wordsAfter("\n.SS ", manPageText()) == commands);
    Words documented;
    for (const auto& [command, synopsis] : synopsesInManual()) {
        documented.insert(command);
    }
    CHECK(documented == commands);
}

TEST_CASE("Help, the man page and the manual give each command the same arguments and options") {
    const std::map<std::string, std::string> synopses = synopsesInManual();
    for (const std::string& command : commandsInHelp()) {
        CAPTURE(command);
        const std::string section = partOf(manPageText(), ".SS " + command + "\n", "\n.S");
        CHECK(optionsInManPage(section) == optionsOfCommand(command));
        CHECK(wordsAfter("--", synopses.at(command)) == optionsOfCommand(command));

        Words arguments = wordsAfter("\n  ", partOf(helpOfCommand(command), "Positionals:", "\n\n"));
        CHECK(wordsAfter("\n.TP\n\\fB", section) == arguments);
        arguments.erase("ACTION"); // The manual has a row for each action.
        for (const std::string& argument : arguments) {
            CHECK_THAT(synopses.at(command), Contains(argument));
        }
    }
}

TEST_CASE("Help, the man page and the manual list the same actions of territory, and outputs of bake") {
    const Words actions = wordsAfter("`territory ", synopsesInManual().at("territory"));
    const auto actionsIn = [](const std::string& line) {
        Words words = wordsAfter(" ", " " + line);
        words.erase("or");
        return words;
    };
    CHECK(actionsIn(partOf(helpOfCommand("territory"), "\n  ACTION", "\n")) == actions);
    CHECK(actionsIn(partOf(manPageText(), "\\fBACTION\\fR \\fI\\fR\n", "\n")) == actions);

    Words outputs;
    for (const std::string& cell : firstColumnOf("docs/baking.md", "| `--emit` | Files |")) {
        outputs.insert(partOf(cell, "`", "`"));
    }
    CHECK(outputs.size() == allEmitters().size());
    CHECK(wordsAfter("\n.br\n  ", partOf(manPageText(), "\\fB--emit", "\n.TP")) == outputs);
    for (const std::string& output : outputs) {
        CHECK_THAT(helpOfCommand("bake"), Contains("  " + output + ": "));
    }
}

TEST_CASE("Help, the man page and the manual agree on the program's own options and its exit statuses") {
    const std::string help = mapkilnCommand({"--help"}).out;
    Words documented;
    for (const std::string& cell : firstColumnOf("docs/command-line.md", "| Option with no command |")) {
        documented.merge(wordsAfter("--", cell));
    }
    CHECK(optionsInHelp(help) == documented);
    CHECK(optionsInManPage(partOf(manPageText(), ".SH OPTIONS", "\n.SH")) == documented);

    const std::vector<std::string> numbers = firstColumnOf("docs/command-line.md", "| Exit status |");
    const std::string inHelp = partOf(help, "Exit status:", "\n\n") + "\n";
    const std::string inManPage = partOf(manPageText(), ".SH EXIT STATUS", ".SH");
    CHECK(Words(numbers.begin(), numbers.end()) == Words{"0", "1", "2", "3"});
    CHECK(wordsAfter("\n  ", inHelp) == Words(numbers.begin(), numbers.end()));
    CHECK(wordsAfter("\n.B ", inManPage) == Words(numbers.begin(), numbers.end()));
    for (const std::string& number : numbers) {
        const std::string meaning = partOf(inHelp, "\n  " + number + "  ", "\n");
        CHECK(partOf(inManPage, ".B " + number + "\n", "\n") == meaning);
        CHECK_THAT(partOf(manualPage("docs/command-line.md"), "\n| " + number + " | ", "\n"),
                   StartsWith(meaning));
    }
}

TEST_CASE("Every example in the manual uses only options that its command has") {
    std::string manual = manualPage("README.md");
    for (const auto& entry : std::filesystem::directory_iterator(sourcePath("docs"))) {
        manual += entry.path().extension() == ".md" ? readFile(entry.path()).bytes : "";
    }
    for (const std::string& command : commandsInHelp()) {
        const Words options = optionsInHelp(helpOfCommand(command));
        const std::string call = "mapkiln " + command + " ";
        for (std::size_t at = manual.find(call); at != std::string::npos; at = manual.find(call, at + 1)) {
            const std::string example = manual.substr(at, manual.find_first_of("\n`#&", at) - at);
            CAPTURE(example);
            for (const std::string& option : wordsAfter(" --", example)) {
                CHECK_THAT(options, Includes(option));
            }
        }
    }
}

} // namespace mapkiln
