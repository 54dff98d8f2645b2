#pragma once

#include "formats/io/limits.h"
#include "tests/cli/program.h"

namespace mapkiln {

using Count = std::int64_t;

// For writing large files.
std::string repeated(std::string_view part, Count times);
std::string listOf(const std::string& item, Count count);
/// The pattern once for each number below the count.
std::string numbered(std::string_view pattern, Count count);
std::string tmjOfLayers(const std::string& layers);
std::string worldOf(const std::string& member, Count count);
std::string gltfAround(const std::string& members);

inline const std::string kOneCellLayer =
    R"(<layer width="1" height="1"><data encoding="csv">1</data></layer>)";
inline const std::string kOneCellMap = "<map>" + kOneCellLayer + "</map>";

/// Gives files to the real program under a cap of 1 GiB.
class CappedProgram {
public:
    void put(const std::string& name, const std::string& bytes) const { scratch_.write(name, bytes); }
    std::string pathOf(const std::string& name) const { return scratch_ / name; }

    /// With the command that reads such a file and does little else.
    Outcome read(const std::string& name) const;
    /// A file that says this is taken to have been read to its end. With nothing, it must succeed.
    void expect(const std::string& name, std::string_view complaint) const;
    /// One more than the most is refused, and the most is not. Sanitized, the long reading is left out.
    void tryEdge(Count most, const std::string& name, const std::function<std::string(Count)>& make,
                 std::string_view complaintAtMost = "") const;

private:
    std::vector<std::string> commandFor(const std::string& name) const;

    TempFolder scratch_;
};

} // namespace mapkiln
