#include "formats/models/mtl.h"

#include <fmt/core.h>

#include <algorithm>

namespace mapkiln {

namespace {

/// Exporters often write a path on the artist's own machine, and ship the file beside the model.
std::filesystem::path foundNear(const std::filesystem::path& folder, const std::filesystem::path& name,
                                ModelSource& source) {
    if (!name.has_parent_path() || source.exists(folder / name) || !source.exists(folder / name.filename())) {
        return folder / name;
    }
    source.note(fmt::format("{} is missing, so the {} beside the model is used", toUtf8(name),
                            toUtf8(name.filename())));
    return folder / name.filename();
}

/// Parses the options before the file name, such as `-s 2 2` and `-clamp on`. Returns the name.
std::string_view readTextureOptions(const ObjStatement& statement, ObjMaterial& material) {
    const std::vector<std::string_view>& words = statement.words;
    std::size_t at = 0;
    while (at + 2 < words.size() && words[at].starts_with('-')) {
        const std::string_view option = words[at];
        const std::size_t first = at + 1;
        for (at += 2; at + 1 < words.size() && numberIn<double>(words[at]);) {
            ++at;
        }
        if (option == "-s" || option == "-o") {
            TexturePoint& point = option == "-s" ? material.textureScale : material.textureOffset;
            point = {statement.number(first), at > first + 1 ? statement.number(first + 1) : point.v};
        } else if (option == "-clamp" && words[first] == "on") {
            material.wrap = TextureWrap::Clamp;
        }
    }
    return statement.rest.substr(words[at].data() - statement.rest.data());
}

ObjMaterials readMtl(const std::filesystem::path& name, ModelSource& source) {
    ObjMaterials materials;
    const SourceFile file = source.read(name);
    // Blender writes linear light, and other exporters mean sRGB.
    const bool isLinear = file.text().starts_with("# Blender");
    ObjMaterial unnamed;
    ObjMaterial* material = &unnamed;
    forEachStatement(file, [&](const ObjStatement& statement) {
        const std::string keyword = lowerCase(statement.keyword);
        if (keyword == "newmtl") {
            material = &(materials[std::string(statement.rest)] = {});
            kMaterialLimit.check(materials.size(), file.path, statement.location);
        } else if (keyword == "kd") {
            const std::size_t step = statement.words.size() == 1 ? 0 : 1;
            // Exporters write floats. At double precision 0.7 would round to another byte than theirs.
            const auto channel = [&](std::size_t word) {
                return static_cast<float>(std::clamp(statement.number(word), 0.0, 1.0));
            };
            const Vector colour{channel(0), channel(step), channel(2 * step)};
            material->colour.rgb = isLinear ? toSrgb(colour) : colour;
        } else if (keyword == "d") {
            material->colour.alpha = statement.number(statement.words.size() == 2 ? 1 : 0);
        } else if (keyword == "map_kd" && !statement.words.empty()) {
            material->texture = foundNear(name.parent_path(),
                                          pathInStatement(readTextureOptions(statement, *material)), source);
        } else if (keyword.starts_with("map_") || keyword == "bump") {
            source.note("only the colour texture, map_Kd, is used; the others are left out");
        }
    });
    return materials;
}

} // namespace

bool readMaterialLibraries(const ObjStatement& statement, ModelSource& source, ObjMaterials& materials) {
    // Spaces may separate several names, or be part of one.
    const bool areSeveral =
        std::all_of(statement.words.begin(), statement.words.end(),
                    [](std::string_view word) { return lowerCase(word).ends_with(".mtl"); });
    bool areAllThere = true;
    for (const std::string_view word : areSeveral ? statement.words : std::vector{statement.rest}) {
        if (const std::filesystem::path name = foundNear({}, pathInStatement(word), source);
            source.exists(name)) {
            // The libraries are searched in order, so a name keeps its first material.
            materials.merge(readMtl(name, source));
            kMaterialLimit.check(materials.size(), statement.file, statement.location);
        } else {
            source.note(fmt::format("{} is missing, so its materials are white", toUtf8(name)),
                        statement.location);
            areAllThere = false;
        }
    }
    return areAllThere;
}

} // namespace mapkiln
