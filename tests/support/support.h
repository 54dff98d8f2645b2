#pragma once

#include "bake/baker/baker.h"
#include "bake/edits/generate/generator.h"
#include "formats/import/levels/import_options.h"
#include "formats/io/files.h"
#include "tests/support/matchers.h"
#include "tests/support/printing.h"

#include <filesystem>
#include <string>
#include <vector>

namespace mapkiln {

/// A path that also converts to text, as any path does except on Windows.
struct TestPath : std::filesystem::path {
#ifdef _WIN32
    operator std::string() const {
        return toUtf8(*this);
    }
#endif
};

/// A path from the project's root.
TestPath sourcePath(const std::string& relative);

/// A case that may not be distributed. Where it is absent this says so, which marks the test as skipped.
std::optional<TestPath> outsideCase(const std::string& relative);

/// A folder that lasts as long as this does.
class TempFolder {
public:
    TempFolder();
    TempFolder(const TempFolder&) = delete;
    TempFolder& operator=(const TempFolder&) = delete;
    ~TempFolder();

    std::string operator/(const std::string& name) const { return toUtf8(folder_ / pathFromUtf8(name)); }
    /// Gives the file's path.
    std::string write(const std::string& name, std::string_view bytes) const;

private:
    std::filesystem::path folder_;
};

Map loadMap(const std::filesystem::path& path, const ImportOptions& options = {});
/// Replaces whatever is there, as another program would. Returns what the format had no place for.
std::vector<std::string> saveMap(const Map& map, const std::filesystem::path& path);

struct Outcome {
    int status = 0;
    std::string out;
    std::string err;
};

/// Runs the command line in this process.
Outcome mapkilnCommand(std::vector<std::string> arguments);

/// Runs a line of the POSIX shell, and gives its status. On Windows it ends the test as skipped.
int runShell(const std::string& command);

/// Ends the test as skipped unless the program is on the PATH. Only apt has every tool that the tests use.
void skipWithout(const std::string& program);

/// Runs a shell command in the folder, requires it to succeed, and gives all that it printed.
std::string runInFolder(const TempFolder& scratch, const std::string& command);

/// Compiles C11 sources with warnings as errors, runs the program and gives what it printed.
std::string compileAndRunC(const TempFolder& scratch, const std::vector<std::string>& sources);

std::string sha256Of(const std::string& path);

/// A `rooms` map drawn as rows of # and . with its start on the first cell of its largest region.
Map drawnMap(const std::vector<std::string>& rows, Size screen, bool wraps = false);
std::vector<std::string> rowsOf(const Tiles& tiles);

std::string faultPath(const std::string& name);
/// One of the maps in tests/data/faults, read with the options listed for it.
Map faultyMap(const std::string& name);
std::vector<std::string> faultyMapNames();

/// A `rooms` map of a random small shape, with random walls.
Map noiseMap(Random& random);
/// A patch that changes one cell, which must hold the other tile.
Patch changing(Cell cell, Tile tile);

Cell anyCell(const Geometry& geometry, Random& random);

/// The textbook queue search, which the tables are held to. It stays inside `area` if that is not the world.
Grid<Steps> plainDistances(const Terrain& terrain, Cell from, std::optional<CellRect> area = {});

class Document;
/// Polls until the document has its L2.
void awaitL2(Document& document);

/// The distinct codes of one severity, sorted.
std::vector<std::string> codesOf(const Baker& baked, Severity severity);

} // namespace mapkiln
