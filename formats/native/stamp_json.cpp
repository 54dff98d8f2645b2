#include "formats/native/stamp_json.h"

#include "bake/base/cell_sort.h"
#include "formats/io/format_version.h"
#include "formats/io/json_writer.h"
#include "formats/io/limits.h"
#include "formats/native/entity_json.h"
#include "formats/native/layer_rows.h"
#include "formats/native/style_json.h"

#include <fmt/format.h>

#include <algorithm>

namespace mapkiln {
namespace {

constexpr std::string_view kStampFormat = "mapkiln-stamp";
constexpr int kStampVersion = 3;

constexpr char kGap = '-';
constexpr LayerRows kStampWalls{MapLayer::Walls, "rows", ".#",
                                "# for a wall, . for open floor, and - for a cell outside the stamp"};

/// The walls must be read first, as they give the stamp its shape.
void readStampLayer(const JsonValue& list, const LayerRows& form, Piece& piece) {
    const Size size = piece.values.size();
    for (int y = 0; const JsonValue& row : list.items(size.height)) {
        const std::string characters = row.string();
        if (std::ssize(characters) != size.width ||
            characters.find_first_not_of(std::string(form.characters) + kGap) != std::string::npos) {
            row.fail(
                fmt::format("each of the {} is {} characters: {}", form.key, size.width, form.explanation));
        }
        for (int x = 0; x < size.width; ++x) {
            std::optional<Piece::Values>& values = piece.values[{x, y}];
            if (characters[x] != kGap && form.layer == MapLayer::Walls) {
                values.emplace();
            }
            if (characters[x] != kGap && values) {
                (*values)[form.layer] = form.with((*values)[form.layer], form.characters.find(characters[x]));
            }
        }
        ++y;
    }
}

std::string stampLayerJson(const Piece& piece, const LayerRows& form) {
    std::vector<std::string> rows(piece.values.size().height);
    for (const Cell at : piece.values.cells()) {
        rows[at.y] +=
            piece.values[at] ? form.characters[form.numberOf((*piece.values[at])[form.layer])] : kGap;
    }
    return jsonListOf(rows, jsonQuoted);
}

void readStampEntities(const JsonValue& root, Piece& piece) {
    constexpr Geometry kLargestWorld{{kMaxSide, kMaxSide}, {kMaxSide, kMaxSide}};
    piece.entities = readEntities(root["entities"], gridCellReader(kLargestWorld));
    for (const JsonValue& id :
         root.find("ending_outside") ? root["ending_outside"].items() : std::vector<JsonValue>{}) {
        if (!piece.entities.contains(id.string())) {
            id.fail("no entity has this id");
        }
        piece.endingOutside.insert(id.string());
    }
    const auto isInside = [&](Cell at) { return piece.values.cells().contains(at); };
    for (const auto& [id, entity] : piece.entities) {
        if (!std::ranges::all_of(entity.cells, isInside) ||
            (entity.to() && !piece.endingOutside.contains(id) && !isInside(*entity.to()))) {
            root["entities"].fail(titleOf(id, entity.type) + " has a cell outside the stamp");
        }
    }
}

} // namespace

Piece readStamp(const SourceFile& file) {
    const JsonValue root = JsonValue::parse(file);
    if (const std::optional<JsonValue> format = root.find("format");
        !format || format->dump() != jsonQuoted(kStampFormat)) {
        format.value_or(root).fail(
            fmt::format(R"(this is not a Mapkiln stamp, which has "format": "{}")", kStampFormat));
    }
    requireVersionUpTo(kStampVersion, root["version"]);
    root.allowOnly({"format", "version", "rows", "heights", "protected_cells", "fences", "barred_exits",
                    "styles", "paint", "paint_turns", "entities", "ending_outside", "nests"});

    const std::vector<JsonValue> rows = root["rows"].items();
    const std::size_t width = rows.empty() ? 0 : rows.front().string().size();
    kStampCellLimit.check(rows.size() * width, file.path);
    Piece piece{{},
                Grid<std::optional<Piece::Values>>({static_cast<int>(width), static_cast<int>(rows.size())})};
    readStampLayer(root["rows"], kStampWalls, piece);
    if (piece.cells().empty()) {
        root["rows"].fail("a stamp needs at least one cell");
    }
    for (const LayerRows& form : kLayerRows) {
        if (const std::optional<JsonValue> list = root.find(form.key)) {
            readStampLayer(*list, form, piece);
        }
    }
    piece.styles = readStyles(root);
    for (const std::optional<Piece::Values>& values : piece.values.values()) {
        if (values && (*values)[MapLayer::Styles] != kNoStyle) {
            requireStyle(root["paint"], (*values)[MapLayer::Styles], piece.styles);
        }
    }
    if (root.find("entities")) {
        readStampEntities(root, piece);
    }
    for (const JsonValue& entry : root.itemsAt("nests", kEntityLimit)) {
        const std::vector<JsonValue> at = entry.items(2);
        piece.nests.push_back({at[0].integer(0, piece.values.size().width - 1),
                               at[1].integer(0, piece.values.size().height - 1)});
    }
    sortAndDeduplicate(piece.nests);
    return piece;
}

Piece movedStamp(Piece piece, const std::filesystem::path& fromFolder,
                 const std::filesystem::path& toFolder) {
    piece.styles = movedStyles(std::move(piece.styles), fromFolder, toFolder);
    return piece;
}

std::string writeStamp(const Piece& piece) {
    std::vector<JsonMember> members{{"format", jsonQuoted(kStampFormat)},
                                    {"version", std::to_string(kStampVersion)},
                                    {"rows", stampLayerJson(piece, kStampWalls)}};
    for (const LayerRows& form : kLayerRows) {
        const auto isUsed = [&](const std::optional<Piece::Values>& values) {
            return values && form.numberOf((*values)[form.layer]) != 0;
        };
        if (std::any_of(piece.values.values().begin(), piece.values.values().end(), isUsed)) {
            members.emplace_back(form.key, stampLayerJson(piece, form));
        }
    }
    addStyles(piece.styles, members);
    if (!piece.entities.empty()) {
        members.emplace_back("entities", writeEntities(piece.entities, gridCellWriter()));
    }
    if (!piece.endingOutside.empty()) {
        members.emplace_back("ending_outside", jsonLineOf(piece.endingOutside, [](const EntityId& id) {
                                 return jsonQuoted(id.name());
                             }));
    }
    if (!piece.nests.empty()) {
        members.emplace_back("nests", jsonCells(piece.nests));
    }
    return jsonObject(members) + '\n';
}

} // namespace mapkiln
