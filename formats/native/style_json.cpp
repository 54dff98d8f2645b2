#include "formats/native/style_json.h"

#include "bake/art/mesh_slots.h"
#include "bake/art/styles/built_in_meshes.h"
#include "bake/map/styles.h"
#include "formats/io/format_version.h"
#include "formats/io/relative_path.h"
#include "formats/native/art_json.h"
#include "formats/native/value_json.h"

namespace mapkiln {

namespace {

constexpr std::string_view kStyleFormat = "mapkiln-style";
constexpr int kStyleVersion = 1;

std::string readMeshName(const JsonValue& value) {
    const std::string name = value.string();
    if (findNamed(builtInPaintMeshes(), name) == nullptr && findNamed(townSlots(), name) == nullptr) {
        value.fail(fmt::format(R"(unknown mesh {}; give a model as {{"file": ...}}, or use one of {}, {})",
                               value.dump(), namesOf(builtInPaintMeshes()),
                               namesOf(townSlots(kBuiltInBuildingCount))));
    }
    return name;
}

StyleMesh readStyleMesh(const JsonValue& value) {
    if (!value.isObject()) {
        return {readMeshName(value)};
    }
    StyleMesh mesh;
    if (value.find("mesh")) {
        value.allowOnly({"mesh", "weight", "sides"});
        mesh.name = readMeshName(value["mesh"]);
    } else {
        value.allowOnly({"file", "nodes", "turn", "scale", "budget", "weight", "sides"});
        mesh.model = readModelKeys(value);
    }
    if (const std::optional<JsonValue> weight = value.find("weight")) {
        mesh.weight = weight->integer(1, StyleMesh::kMaxWeight);
    }
    if (const std::optional<JsonValue> sides = value.find("sides")) {
        mesh.sides = readSides(*sides);
    }
    return mesh;
}

Surface readSurface(const std::optional<JsonValue>& object) {
    Surface surface;
    if (!object) {
        return surface;
    }
    object->allowOnly({"meshes", "turning", "tint"});
    for (const JsonValue& mesh :
         object->itemsAt("meshes", {Surface::kMaxMeshes, "meshes in a style's list"})) {
        surface.meshes.push_back(readStyleMesh(mesh));
    }
    if (const std::optional<JsonValue> turning = object->find("turning")) {
        surface.turning = readChoice(*turning, kTurnings).turning;
    }
    if (const std::optional<JsonValue> tint = object->find("tint")) {
        surface.tint = readHexColour(*tint);
    }
    return surface;
}

Style readStyle(const JsonValue& object) {
    Style style{object["name"].string(), readSurface(object.find("walls")),
                readSurface(object.find("floor"))};
    if (style.name.empty()) {
        object["name"].fail("a style needs a name");
    }
    if (const std::optional<JsonValue> trees = object.find("trees")) {
        style.trees = trees->integer(0, 100);
    }
    if (const std::optional<JsonValue> joins = object.find("joins")) {
        style.joins = joins->string();
    }
    return style;
}

std::string writeStyleMesh(const StyleMesh& mesh) {
    std::vector<JsonMember> members = mesh.name.empty()
                                          ? membersOfModel(mesh.model)
                                          : std::vector<JsonMember>{{"mesh", jsonQuoted(mesh.name)}};
    if (mesh.weight != 1) {
        members.emplace_back("weight", std::to_string(mesh.weight));
    }
    if (mesh.sides) {
        members.emplace_back("sides", writeSides(*mesh.sides));
    }
    return members.size() == 1 && !mesh.name.empty() ? jsonQuoted(mesh.name) : jsonLine(members);
}

std::string writeSurface(const Surface& surface) {
    std::vector<JsonMember> members{{"meshes", jsonLineOf(surface.meshes, writeStyleMesh)}};
    if (surface.turning != Surface{}.turning) {
        members.emplace_back("turning",
                             jsonQuoted(kTurnings[static_cast<std::size_t>(surface.turning)].name));
    }
    if (surface.tint != kNoTint) {
        members.emplace_back("tint", writeHexColour(surface.tint));
    }
    return jsonLine(members);
}

std::string writeStyleAfter(std::vector<JsonMember> members, const Style& style) {
    members.emplace_back("name", jsonQuoted(style.name));
    for (const bool isWall : {true, false}) {
        if (style.surface(isWall) != Surface{}) {
            members.emplace_back(isWall ? "walls" : "floor", writeSurface(style.surface(isWall)));
        }
    }
    if (style.trees != kGameTreePercent) {
        members.emplace_back("trees", std::to_string(style.trees));
    }
    if (!style.joins.empty()) {
        members.emplace_back("joins", jsonQuoted(style.joins));
    }
    return jsonObject(members);
}

} // namespace

Styles readStyles(const JsonValue& root) {
    Styles styles;
    for (const JsonValue& entry : root.itemsAt("styles")) {
        entry.allowOnly({"id", "name", "walls", "floor", "trees", "joins"});
        Style style = readStyle(entry);
        if (styleNamed(styles, style.name)) {
            entry["name"].fail("each style needs a name of its own");
        }
        if (!styles.emplace(static_cast<StyleId>(entry["id"].integer(1, kMaxStyles)), std::move(style))
                 .second) {
            entry["id"].fail("two styles have this id");
        }
    }
    return styles;
}

void addStyles(const Styles& styles, std::vector<JsonMember>& members) {
    if (!styles.empty()) {
        members.emplace_back("styles", jsonListOf(styles, [](const Styles::value_type& entry) {
                                 return writeStyleAfter({{"id", std::to_string(entry.first)}}, entry.second);
                             }));
    }
}

void requireStyle(const JsonValue& place, StyleId id, const Styles& styles) {
    if (id != kNoStyle && !styles.contains(id)) {
        place.fail(fmt::format(R"(this uses style {}, which is not among the "styles")", id));
    }
}

Style movedStyle(Style style, const std::filesystem::path& fromFolder,
                 const std::filesystem::path& toFolder) {
    forEachModel(style, [&](ArtBinding& model) { model.file = rebased(model.file, fromFolder, toFolder); });
    return style;
}

Styles movedStyles(Styles styles, const std::filesystem::path& fromFolder,
                   const std::filesystem::path& toFolder) {
    for (auto& [id, style] : styles) {
        style = movedStyle(std::move(style), fromFolder, toFolder);
    }
    return styles;
}

Style readStyleFile(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    if (const std::optional<JsonValue> format = root.find("format");
        !format || format->dump() != jsonQuoted(kStyleFormat)) {
        format.value_or(root).fail(
            fmt::format(R"(this is not a Mapkiln style, which has "format": "{}")", kStyleFormat));
    }
    requireVersionUpTo(kStyleVersion, root["version"]);
    root.allowOnly({"format", "version", "name", "walls", "floor", "trees", "joins"});
    return readStyle(root);
}

std::string writeStyleFile(const Style& style) {
    return writeStyleAfter({{"format", jsonQuoted(kStyleFormat)}, {"version", std::to_string(kStyleVersion)}},
                           style) +
           '\n';
}

} // namespace mapkiln
