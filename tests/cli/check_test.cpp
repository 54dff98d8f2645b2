#include "formats/maps/map_format.h"
#include "tests/support/catch.h"
#include "tests/support/maps.h"
#include "tests/support/support.h"

using namespace mapkiln;

TEST_CASE("Findings point at their cell in the file, whatever its format") {
    const TempFolder scratch;
    const Map map = walled(twoDoors(), {1, 7});
    for (const auto& [name, wall] :
         {std::pair("a.txt", '#'), std::pair("a.kiln.json", '#'), std::pair("a.csv", '1'),
          std::pair("a.tmx", '1'), std::pair("a.tmj", '1'), std::pair("a.map", '@')}) {
        saveMap(map, scratch / name);
        const std::string out = mapkilnCommand({"check", scratch / name}).out;
        CAPTURE(out);
        SourceLocation location;
        REQUIRE(std::sscanf(out.c_str() + (scratch / name).size(), ":%d:%d: error: Start 0", &location.line,
                            &location.column) == 2);
        std::string bytes = readFile(scratch / name).bytes;
        std::size_t offset = 0;
        while (locationOf(bytes, offset) != location && offset < bytes.size()) {
            ++offset;
        }
        REQUIRE(bytes[offset] == wall);
        bytes[offset] = wall == '1' ? '0' : '.';
        CHECK(importMap({name, bytes}).map == twoDoors());
    }
}
