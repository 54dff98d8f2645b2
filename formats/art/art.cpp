#include "formats/art/art.h"

#include "formats/art/model_files.h"
#include "formats/io/named_files.h"
#include "formats/io/text_lines.h"

namespace mapkiln {

namespace {

ModelFile readModel(const std::filesystem::path& path, int mostTriangles) {
    const std::string ending = lowerCase(path.extension().string());
    if (ending != ".obj" && ending != ".gltf" && ending != ".glb") {
        throw FileError(path, "the name of a model must end in .obj, .gltf or .glb");
    }
    ModelFile art = (ending == ".obj" ? readObj : readGltf)(readOrdinaryFile(path), mostTriangles);
    // The game's y runs south, so seen from above it is what the model calls z.
    for (Triangle& triangle : art.model) {
        for (Vector& corner : triangle.corners) {
            std::swap(corner.y, corner.z);
        }
        std::swap(triangle.corners[1], triangle.corners[2]);
    }
    return art;
}

} // namespace

Art loadArt(const ArtPaths& paths, const std::filesystem::path& mapFolder) {
    Art art;
    std::array<Model, kBakedMeshCount> models;
    const auto pathOf = [&](int mesh) {
        return (mapFolder / paths.at(std::string(allMeshShapes()[mesh].name))).lexically_normal();
    };
    std::vector<int> read;
    for (int mesh = 0; mesh < kBakedMeshCount; ++mesh) {
        const MeshShape& shape = allMeshShapes()[mesh];
        try {
            if (paths.contains(std::string(shape.name))) {
                ModelFile file = readModel(art.files.emplace_back(pathOf(mesh)), shape.mostTriangles);
                art.files.insert(art.files.end(), file.parts.begin(), file.parts.end());
                models[read.emplace_back(mesh)] = std::move(file.model);
            }
        } catch (const FileError& error) {
            art.troubles.emplace(shape.name, error);
        }
    }
    for (const int mesh : read) {
        const bool isOfTank = mesh == number(MeshId::Hull) || mesh == number(MeshId::Turret);
        Model model = models[mesh];
        Model partner = isOfTank ? models[number(MeshId::Hull) + number(MeshId::Turret) - mesh] : Model{};
        fitToUnitBox(std::array{&model, &partner});
        if (Mesh fitted = quantise(model); !fitted.empty()) {
            art.meshes[mesh] = std::move(fitted);
        } else {
            art.troubles.emplace(allMeshShapes()[mesh].name,
                                 FileError(pathOf(mesh), "this model has no triangles"));
        }
    }
    return art;
}

ArtPaths rebased(ArtPaths paths, const std::filesystem::path& fromFolder,
                 const std::filesystem::path& toFolder) {
    const auto whole = [](const std::filesystem::path& folder) {
        return std::filesystem::absolute(folder / ".").lexically_normal();
    };
    for (auto& [name, path] : paths) {
        if (whole(fromFolder) != whole(toFolder) || std::filesystem::path(path).is_absolute()) {
            path = (whole(fromFolder) / path)
                       .lexically_normal()
                       .lexically_proximate(whole(toFolder))
                       .generic_string();
        }
    }
    return paths;
}

} // namespace mapkiln
