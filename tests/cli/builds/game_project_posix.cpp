#include "formats/io/files.h"
#include "tests/cli/builds/game_project.h"

#include <fmt/format.h>

#include <cstdlib>

namespace mapkiln {

namespace {

constexpr std::string_view kGameMakefile = R"(baked/map_data.c baked/mesh_data.c &: {1}
	'{0}' bake $< -o baked --force --depfile baked/world.d
-include baked/world.d
)";

constexpr std::string_view kGameNinjaFile = R"(rule bake
  command = '{0}' bake $in -o baked --force --depfile $out.d --stamp $out
  depfile = $out.d
  deps = gcc
  restat = 1
build baked/world.stamp | baked/map_data.c baked/mesh_data.c: bake {1}
)";

} // namespace

GameProject::GameProject(BuildTool tool, std::string map, std::string subfolder)
    : tool_(tool), map_(std::move(map)), subfolder_(std::move(subfolder)) {
    if (usesCMake()) {
        setCMakeLists(fmt::format(R"(add_subdirectory("${{MAPKILN_SOURCES}}" mapkiln)
mapkiln_bake(TARGET game MAP {} OPTIONS --force))",
                                  map_));
    } else if (usesNinja()) {
        write("build.ninja", fmt::format(kGameNinjaFile, MAPKILN_PROGRAM, map_));
    } else {
        write("Makefile", fmt::format(kGameMakefile, MAPKILN_PROGRAM, map_));
    }
}

void GameProject::write(const std::string& name, std::string_view bytes) const {
    scratch_.write(subfolder_ + "/" + name, bytes);
}

void GameProject::setCMakeLists(const std::string& commands, std::string bakedFolder) {
    write("CMakeLists.txt", fmt::format(R"(cmake_minimum_required(VERSION 3.21)
project(Game LANGUAGES C)
set(MAPKILN_SOURCES "{}")
{}
)",
                                        sourcePath("").string(), commands));
    bakedFolder_ = std::move(bakedFolder);
}

void GameProject::configure(const std::string& arguments) const {
    if (!usesCMake()) {
        return;
    }
    // Forcing the compiler skips CMake's trials of it, which would be most of the time.
    const Outcome outcome = run(
        fmt::format("'{}' -B build -G '{}' -DCMAKE_C_COMPILER='{}' -DCMAKE_C_COMPILER_FORCED=ON {}",
                    MAPKILN_CMAKE, usesNinja() ? "Ninja" : "Unix Makefiles", MAPKILN_C_COMPILER, arguments));
    INFO(outcome.out);
    REQUIRE(outcome.status == 0);
}

Outcome GameProject::build() const {
    return run(fmt::format("{} -C {}", usesNinja() ? "ninja" : "make", usesCMake() ? "build" : "."));
}

void GameProject::requireOneBake() const {
    const Outcome first = build();
    CAPTURE(tool_, first.out);
    REQUIRE(first.status == 0);
    REQUIRE_THAT(first.out, Contains("The tables take"));
    REQUIRE(mapkilnCommand({"bake", *this / map_, "-o", bakedFolder(), "--force", "--verify"}).status == 0);
    const Outcome second = build();
    CAPTURE(second.out);
    REQUIRE(second.status == 0);
    REQUIRE_THAT(second.out, !Contains("The tables take"));
    REQUIRE_THAT(second.out, !Contains("Building C"));
}

Outcome GameProject::run(const std::string& command) const {
    const int status =
        runShell(fmt::format("cd '{}' && {} >'{}' 2>&1", *this / "", command, scratch_ / "log"));
    return {status, readFile(scratch_ / "log").bytes, ""};
}

} // namespace mapkiln
