#include "formats/baked/paint_source.h"

#include "bake/base/wording.h"
#include "formats/baked/c_text.h"
#include "formats/baked/game_memory.h"

namespace mapkiln {

namespace {

/// A coat's `mesh` or `turns` in C, where the game's own is kept.
constexpr int kGamesOwn = 255;
constexpr std::size_t kCoatBytes = 8;

/// The paint as C holds it: the different coats, and two indices into them for each cell.
struct PaintTables {
    PaintTables(const TownPaint& paint, Size world) : trees(paint.empty() ? 0 : (world.area() + 3) / 4) {
        const auto numbersOf = [](const Coat& coat) {
            return std::tuple(coat.mesh, coat.turns, coat.tint.red, coat.tint.green, coat.tint.blue);
        };
        std::map<decltype(numbersOf({})), std::size_t> indices{{numbersOf({}), 0}};
        for (std::size_t number = 0; const Cell cell : paint.empty() ? CellRect{} : CellRect{{}, world}) {
            for (const bool isWall : {false, true}) {
                const Coat coat = paint.coatAt(cell, isWall);
                const auto [entry, isNew] = indices.emplace(numbersOf(coat), coats.size());
                if (isNew) {
                    coats.push_back(coat);
                }
                cells.push_back(entry->second);
            }
            trees[number / 4] |= static_cast<unsigned>(paint.treeAt(cell)) << (number % 4 * 2);
            ++number;
        }
    }

    std::size_t indexBytes() const { return coats.size() > 256 ? 2 : 1; }
    std::size_t bytes() const {
        return cells.empty() ? 0 : cells.size() * indexBytes() + coats.size() * kCoatBytes + trees.size();
    }

    /// The first changes nothing.
    std::vector<Coat> coats{Coat{}};
    std::vector<std::size_t> cells;
    std::vector<unsigned> trees;
};

constexpr std::string_view kPaintFunctions =
    R"(/* Call this after the game has chosen a cell's mesh, quarter turns and tint. It leaves unpainted cells and
   nests alone. is_wall need not be what the map has there. */
static inline void @_paint_cell(int32_t x, int32_t y, int is_wall, int *mesh, int *turns, uint32_t *tint) {
#if PAINTED
    const int32_t cell = @_paint_number(x, y);
    const @_paint_coat *coat;
    if (cell < 0 || *mesh == $_PAINT_LANDMARK) return;
    coat = &$_PAINT_COATS[$_PAINT_CELLS[2 * cell + (is_wall ? 1 : 0)]];
    if (coat->mesh != $_PAINT_KEEP) *mesh = coat->mesh;
    if (coat->turns != $_PAINT_KEEP) *turns = coat->turns;
    if (coat != $_PAINT_COATS) *tint = coat->tint;
#else
    (void)x; (void)y; (void)is_wall; (void)mesh; (void)turns; (void)tint;
#endif
}

/* Whether the north-west corner of a cell has a tree, given the game's own choice. */
static inline int @_paint_tree(int32_t x, int32_t y, int has_tree) {
#if PAINTED
    const int32_t cell = @_paint_number(x, y);
    const int rule = cell < 0 ? 0 : ($_PAINT_TREES[cell / 4] >> (cell % 4 * 2)) & 3;
    return rule == 0 ? has_tree : rule == 2;
#else
    (void)x; (void)y;
    return has_tree;
#endif
}
)";

std::string coatInitialiser(const Coat& coat, const TownPaint& paint, const TownTable& town) {
    const PaintMeshKey* key = coat.mesh != Coat::kGamesMesh ? &paint.meshes()[coat.mesh] : nullptr;
    return fmt::format("    {{0xFF{:02X}{:02X}{:02X}u, {}, {}}},{}\n", coat.tint.blue, coat.tint.green,
                       coat.tint.red, key != nullptr ? static_cast<int>(town.find(*key).value()) : kGamesOwn,
                       coat.turns == Coat::kGamesTurns ? kGamesOwn : coat.turns,
                       key == nullptr || key->name.empty() ? "" : " /* " + key->name + " */");
}

std::string definitionsOf(const PaintTables& tables, const BakeInputs& inputs) {
    const TownTable& town = inputs.art.library.town;
    const Geometry& geometry = inputs.baked.map().geometry();
    std::string coats;
    for (const Coat& coat : tables.coats) {
        coats += coatInitialiser(coat, *inputs.paint, town);
    }
    const std::string_view countMacro = inputs.request.prefix.empty() ? "$_LOD2_OFFSET" : "$_MAP_LOD2_OFFSET";
    return fmt::format(
        R"(#define $_PAINT_W {}
#define $_PAINT_H {}
/* The mesh numbers here are those of the ^map_mesh_data.c that was baked from the same map, which has this many. */
#define $_PAINT_MESHES {}
#define $_PAINT_LANDMARK {}
/* In a coat, this keeps the game's own mesh or turns. */
#define $_PAINT_KEEP {}

#if defined {} && {} != $_PAINT_MESHES
#error "^paint.h and ^map_mesh_data.c are from different bakes; bake both with --emit paint,town-meshes"
#endif

/* The tint has red in its low byte. */
typedef struct @_paint_coat {{
    uint32_t tint;
    uint8_t mesh, turns;
}} @_paint_coat;

static const @_paint_coat $_PAINT_COATS[] = {{
{}}};

/* For each cell in reading order, its coat as floor and its coat as a wall. */
static const uint{}_t $_PAINT_CELLS[2L * $_PAINT_W * $_PAINT_H] = {{
{}}};

/* Two bits for each cell's north-west corner, lowest first: 0 for the game's choice, 1 for no tree, 2 for a tree. */
static const uint8_t $_PAINT_TREES[] = {{
{}}};

static inline int32_t @_paint_number(int32_t x, int32_t y) {{
{}
}}

)",
        geometry.worldSize().width, geometry.worldSize().height, town.meshes.size(),
        static_cast<int>(town.landmark), kGamesOwn, countMacro, countMacro, coats, 8 * tables.indexBytes(),
        cNumbers(tables.cells, 40), cNumbers(tables.trees, 40),
        geometry.wraps
            ? "    return (y % $_PAINT_H + $_PAINT_H) % $_PAINT_H * $_PAINT_W + (x % $_PAINT_W + $_PAINT_W) "
              "% $_PAINT_W;"
            : "    return x < 0 || y < 0 || x >= $_PAINT_W || y >= $_PAINT_H ? -1 : y * $_PAINT_W + x;");
}

} // namespace

std::size_t paintTableBytes(const TownPaint& paint, Size world) {
    return PaintTables(paint, world).bytes();
}

std::vector<BakedFile> emitPaintSource(const BakeInputs& inputs) {
    const TownPaint& paint = *inputs.paint;
    const PaintTables tables(paint, inputs.baked.map().geometry().worldSize());
    requireFitsC("the paint", tables.cells.size());
    BakedFile header =
        CWriter(inputs.request)
            .bareHeader("paint",
                        (paint.empty() ? "" : definitionsOf(tables, inputs)) +
                            withConditionsSettled(kPaintFunctions, {{"PAINTED", !paint.empty()}}),
                        "#include <stdint.h>\n\n");
    header.tables = {{"paint", tables.bytes()}};
    const TownTable& town = inputs.art.library.town;
    std::size_t meshBytes = 0;
    for (std::size_t index = 0; index < town.paintMeshes.size(); ++index) {
        meshBytes += bytesInGame(town[town.paintMesh(index)]);
    }
    if (!paint.empty()) {
        header.remark = fmt::format(
            "with the {} that it adds to the town's table, the paint weighs {}",
            town.paintMeshes.size() == 1 ? "1 mesh" : fmt::format("{} meshes", town.paintMeshes.size()),
            counted(tables.bytes() + meshBytes, "byte"));
    }
    return {header};
}

} // namespace mapkiln
