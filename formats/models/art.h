#pragma once

#include "bake/art/mesh_library.h"
#include "bake/base/progress.h"
#include "bake/checks/finding.h"
#include "bake/map/art_settings.h"
#include "formats/io/file_error.h"

#include <map>

namespace mapkiln {

/// How the model for one mesh was read.
struct BindingReport {
    /// Why the model cannot be used. The mesh that it would replace is then kept.
    std::optional<FileError> error;
    std::vector<FileNote> notes;
    /// The nodes that the binding can choose from.
    std::vector<std::string> nodeNames;
};

struct PaintReport {
    PaintMeshKey mesh;
    /// The name of the first style that has the mesh.
    std::string style;
    BindingReport report;
};

/// The meshes that a map is drawn and baked with, and how they were read.
struct Art {
    MeshLibrary library;
    /// Why the game's folder cannot be used. The built-in shapes are then the fallback.
    std::optional<FileError> gameError;
    /// The game's own PNG, if the library's atlas is still that picture.
    std::string atlasFile;
    /// By the name of the mesh.
    std::map<std::string, BindingReport> reports;
    /// For the models of the styles, and the meshes that a style names and the town lacks.
    std::vector<PaintReport> paintReports;
    /// Every file that was read or looked for.
    std::vector<std::filesystem::path> files;
    /// The files read that are the game's own tables and atlas.
    std::vector<std::filesystem::path> gameFiles;

    std::vector<FileError> errors() const;
    /// The errors as findings, with the code `art`.
    std::vector<Finding> findings() const;
    /// Each names its mesh.
    std::vector<FileNote> notes() const;
};

/// Which of the library's mesh tables to load. With `Bodies`, the town's table is left empty.
enum class ArtScope { Bodies, BodiesAndTown };

/// Throws only `Cancelled`. Unusable art is reported and replaced by a fallback. The town gains
/// `paintMeshes`, or by default all that the styles can ask for.
Art loadArt(const ArtSettings& settings, const std::filesystem::path& mapFolder,
            ArtScope scope = ArtScope::BodiesAndTown, const Progress& progress = {},
            const std::optional<std::vector<PaintMeshKey>>& paintMeshes = {});

/// Overrides the map's game folder with `gameFolder`, which is relative to the working directory. An empty
/// path changes nothing.
ArtSettings withGameFolder(ArtSettings settings, const std::filesystem::path& gameFolder);

} // namespace mapkiln
