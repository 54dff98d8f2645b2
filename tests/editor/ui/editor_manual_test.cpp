#include "tests/support/manual.h"
#include "tests/support/support.h"

namespace mapkiln {

TEST_CASE("The editor's help, its man page and the manual list the same options") {
    const TempFolder scratch;
    Words options = optionsInHelp(runInFolder(scratch, "'" MAPKILN_EDITOR "' --help"));
    REQUIRE_THAT(options, Includes(std::string("picture")));
    options.erase("help-all"); // Qt's own
    CHECK(optionsInManPage(withoutRoffEscapes(manualPage("packaging/mapkiln-editor.1"))) == options);
    CHECK(wordsAfter("--", partOf(manualPage("docs/editor.md"), "```sh", "```")) == options);
}

} // namespace mapkiln
