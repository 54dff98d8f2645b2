#include "tests/support/printing.h"

#include "bake/art/mesh.h"
#include "bake/base/wording.h"
#include "editor/core/probe.h"
#include "formats/native/kiln_json.h"
#include "sim/body.h"
#include "sim/position.h"
#include "sim/territory/territory.h"
#include "tests/support/support.h"

#include <fmt/format.h>

namespace mapkiln {

std::ostream& operator<<(std::ostream& out, Cell cell) {
    return out << toString(cell);
}

std::ostream& operator<<(std::ostream& out, Screen screen) {
    return out << toString(screen);
}

std::ostream& operator<<(std::ostream& out, Size size) {
    return out << toString(size);
}

std::ostream& operator<<(std::ostream& out, Sides sides) {
    return out << toString(sides);
}

std::ostream& operator<<(std::ostream& out, const CellRect& cells) {
    return out << cells.size << " at " << cells.origin;
}

std::ostream& operator<<(std::ostream& out, Position position) {
    return out << position.x << ',' << position.y;
}

std::ostream& operator<<(std::ostream& out, Colour colour) {
    return out << fmt::format("#{:02X}{:02X}{:02X}{:02X}", colour.red, colour.green, colour.blue,
                              colour.alpha);
}

std::ostream& operator<<(std::ostream& out, const Vector& vector) {
    return out << vector.x << ',' << vector.y << ',' << vector.z;
}

std::ostream& operator<<(std::ostream& out, const Geometry& geometry) {
    return out << geometry.screenCount << " screens of " << geometry.screenSize
               << (geometry.wraps ? ", wrapping" : "") << (geometry.hasScreens() ? "" : ", as one space");
}

std::ostream& operator<<(std::ostream& out, const Tiles& tiles) {
    return out << fmt::format("\n{}\n", fmt::join(rowsOf(tiles), "\n"));
}

std::ostream& operator<<(std::ostream& out, const Terrain& terrain) {
    return out << terrain.geometry() << terrain.tiles();
}

std::ostream& operator<<(std::ostream& out, const Profile& profile) {
    return out << profile.name;
}

std::ostream& operator<<(std::ostream& out, const EntityId& id) {
    return out << toString(id);
}

std::ostream& operator<<(std::ostream& out, const Entity& entity) {
    return out << toString(entity);
}

std::ostream& operator<<(std::ostream& out, const ArtBinding& binding) {
    return out << binding.file << ", nodes " << Catch::Detail::stringify(binding.nodes) << ", turn "
               << binding.turn << ", scale " << binding.scale << ", budget "
               << Catch::Detail::stringify(binding.budget) << ", sides "
               << Catch::Detail::stringify(binding.sides);
}

std::ostream& operator<<(std::ostream& out, const ArtSettings& art) {
    return out << "game '" << art.gameFolder << "', " << Catch::Detail::stringify(art.bindings);
}

std::ostream& operator<<(std::ostream& out, const Map& map) {
    return out << writeKilnJson(map);
}

std::ostream& operator<<(std::ostream& out, const CellChange& change) {
    return out << change.cell << ": " << +change.before << " to " << +change.after;
}

std::ostream& operator<<(std::ostream& out, const Patch& patch) {
    return out << toString(patch) << ' ' << Catch::Detail::stringify(patch.walls());
}

std::ostream& operator<<(std::ostream& out, const Finding& finding) {
    return out << toString(finding.severity) << (finding.accepted ? ", accepted: " : ": ") << finding.message
               << " (" << counted(finding.cells.size(), "cell") << ')';
}

std::ostream& operator<<(std::ostream& out, const Probe& probe) {
    return out << probe.from << " to " << probe.to;
}

std::ostream& operator<<(std::ostream& out, Buttons buttons) {
    return out << "buttons " << buttons.bits();
}

std::ostream& operator<<(std::ostream& out, const Coverage& coverage) {
    return out << fmt::format("orange {} (weighted {}), blue {} (weighted {}), neutral {}", coverage.orange,
                              coverage.weightedOrange, coverage.blue, coverage.weightedBlue,
                              coverage.neutral);
}

} // namespace mapkiln
