#pragma once

#include "tests/support/support.h"

namespace mapkiln {

enum class BuildTool { Make, Ninja, CMakeWithMake, CMakeWithNinja };

/// A game's folder, whose build bakes the map and meshes of one map file with the real program.
class GameProject {
public:
    /// Writes the build's own file. `subfolder` is where the game lies in the temporary folder.
    GameProject(BuildTool tool, std::string map, std::string subfolder = "game");

    std::string operator/(const std::string& name) const { return scratch_ / (subfolder_ + "/" + name); }
    void write(const std::string& name, std::string_view bytes) const;

    /// `commands` follow `project()`, and find Mapkiln's sources in the variable MAPKILN_SOURCES.
    void setCMakeLists(const std::string& commands, std::string bakedFolder = "build/baked/game");

    /// Runs a shell command in the game's folder. All that it prints is in `out`.
    Outcome run(const std::string& command) const;
    /// Requires CMake to succeed. The other tools need nothing.
    void configure(const std::string& arguments = "-DMAPKILN_EXECUTABLE='" MAPKILN_PROGRAM "'") const;
    Outcome build() const;
    /// Requires that a build bakes, that the baked files are then current, and that the next build is idle.
    void requireOneBake() const;

    std::string bakedFolder() const { return *this / bakedFolder_; }

private:
    bool usesCMake() const { return tool_ == BuildTool::CMakeWithMake || tool_ == BuildTool::CMakeWithNinja; }
    bool usesNinja() const { return tool_ == BuildTool::Ninja || tool_ == BuildTool::CMakeWithNinja; }

    TempFolder scratch_;
    BuildTool tool_;
    std::string map_;
    std::string subfolder_;
    std::string bakedFolder_ = "baked";
};

} // namespace mapkiln
