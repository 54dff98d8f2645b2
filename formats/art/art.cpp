#include "formats/art/art.h"

#include "bake/meshes/simplify.h"
#include "formats/art/model_file.h"
#include "formats/io/named_files.h"
#include "formats/io/text_lines.h"

namespace mapkiln {

namespace {

Model readUpright(ModelSource& source) {
    Model model;
    for (const ModelNode& node : readModel(source)) {
        model.insert(model.end(), node.model.begin(), node.model.end());
    }
    // The game's y runs south, so seen from above it is what the model calls z.
    for (Triangle& triangle : model) {
        for (Vector& corner : triangle.corners) {
            std::swap(corner.y, corner.z);
        }
        std::swap(triangle.corners[1], triangle.corners[2]);
    }
    return model;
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
                ModelSource source(readOrdinaryFile(art.files.emplace_back(pathOf(mesh))));
                models[mesh] = readUpright(source);
                read.push_back(mesh);
                std::ranges::copy(source.namedFiles(), std::back_inserter(art.files));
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
        if (Mesh fitted = quantise(simplify(model, allMeshShapes()[mesh].mostTriangles)); !fitted.empty()) {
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
