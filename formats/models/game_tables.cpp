#include "formats/models/game_tables.h"

#include "bake/base/wording.h"
#include "formats/io/c_source.h"
#include "formats/io/png.h"

#include <fmt/format.h>

#include <bit>
#include <cstring>

namespace mapkiln {

namespace {

/// The arrays and constants of one C file.
class TableSource {
public:
    explicit TableSource(const SourceFile& file) : file_(file), source_(scanCSource(file)) {}

    [[noreturn]] void fail(SourceLocation location, const std::string& cause) const {
        throw FileError(file_.path, location, cause);
    }

    const CArray& array(std::string_view name) const {
        const CArray* found = findNamed(source_.arrays, name);
        if (found == nullptr) {
            fail({}, fmt::format("this is not the game's mesh table, as it does not define {}", name));
        }
        return *found;
    }

    std::vector<TextSpan> values(std::string_view name, std::optional<std::size_t> count = {}) const {
        std::vector<TextSpan> all;
        for (const std::vector<TextSpan>& row : array(name).rows) {
            all.insert(all.end(), row.begin(), row.end());
        }
        if (count && all.size() != count) {
            fail(array(name).location,
                 fmt::format("{} has {}, and should have {}", name, counted(all.size(), "value"), *count));
        }
        return all;
    }

    int number(const TextSpan& value, std::string_view name, int least, int most) const {
        const bool isNegative = value.text.starts_with('-');
        const std::uint64_t size = cLiteralValue(value.from(isNegative ? 1 : 0).trimmed(), file_);
        const std::int64_t number =
            static_cast<std::int64_t>(std::min<std::uint64_t>(size, UINT32_MAX)) * (isNegative ? -1 : 1);
        if (number < least || number > most) {
            fail(value.location,
                 fmt::format("{} must be from {} to {} here, and is {}", name, least, most, value.text));
        }
        return static_cast<int>(number);
    }

    std::vector<int> numbers(std::string_view name, std::optional<std::size_t> count, int least,
                             int most) const {
        std::vector<int> all;
        for (const TextSpan& value : values(name, count)) {
            all.push_back(number(value, name, least, most));
        }
        return all;
    }

    int constant(std::string_view name, int least, int most) const {
        const auto found = source_.defined.find(name);
        if (found == source_.defined.end()) {
            fail({}, fmt::format("this is not the game's header, as it does not define {}", name));
        }
        return number(found->second, name, least, most);
    }

    /// The meshes in the arrays STEM_VERT, STEM_VOFF and STEM_VCNT.
    template <typename Corner>
    std::vector<std::vector<Corner>> meshes(const std::string& stem, std::size_t count) const {
        // A colour above 127 may be written as it is, or as a negative number.
        const std::vector<int> wide = numbers(stem + "_VERT", {}, -128, 255);
        const std::vector<std::uint8_t> bytes(wide.begin(), wide.end());
        const int total = static_cast<int>(bytes.size() / sizeof(Corner));
        if (bytes.size() % sizeof(Corner) != 0) {
            fail(array(stem + "_VERT").location,
                 fmt::format("{}_VERT has {} bytes, which is not a whole number of vertices of {}", stem,
                             bytes.size(), sizeof(Corner)));
        }
        const std::vector<int> firsts = numbers(stem + "_VOFF", count, 0, total);
        const std::vector<TextSpan> sizes = values(stem + "_VCNT", count);
        std::vector<std::vector<Corner>> all(count);
        for (std::size_t mesh = 0, taken = 0; mesh < count; ++mesh) {
            const int size = number(sizes[mesh], stem + "_VCNT", 0, total - firsts[mesh]);
            if (size % 3 != 0) {
                fail(sizes[mesh].location,
                     fmt::format("{} vertices are not a whole number of triangles", size));
            }
            kModelTriangleLimit.check(taken += size / 3, file_.path, sizes[mesh].location);
            for (int vertex = firsts[mesh]; vertex < firsts[mesh] + size; ++vertex) {
                std::array<std::uint8_t, sizeof(Corner)> own{};
                std::memcpy(own.data(), &bytes[vertex * own.size()], own.size());
                all[mesh].push_back(std::bit_cast<Corner>(own));
            }
        }
        return all;
    }

private:
    const SourceFile& file_;
    CSource source_;
};

/// Returns the index of an enumerator, written as its name or its number.
int enumeratorIndex(std::span<const std::string_view> names, const TextSpan& word,
                    const TableSource& source) {
    const auto found = std::find(names.begin(), names.end(), word.text);
    return found != names.end() ? static_cast<int>(found - names.begin())
                                : source.number(word, "MESH_FOR_KIND", 0, static_cast<int>(names.size()) - 1);
}

/// Each value is `M_HULL`, or `[K_HULL] = M_HULL`.
void readMeshForKind(const TableSource& source, BodyTable& table) {
    constexpr std::string_view kPunctuation = "[] \t\r\n";
    table.meshForKind = {};
    for (std::size_t kind = 0; TextSpan value : source.values("MESH_FOR_KIND")) {
        if (const std::size_t sign = value.text.find('='); sign != std::string_view::npos) {
            kind = enumeratorIndex(kGameKindNames, value.from(0, sign).trimmed(kPunctuation), source);
            value = value.from(sign + 1).trimmed(kPunctuation);
        }
        if (kind >= kBodyKindCount) {
            source.fail(value.location, fmt::format("MESH_FOR_KIND should have {} values", kBodyKindCount));
        }
        table.meshForKind[kind++] = static_cast<BodyMesh>(enumeratorIndex(kGameMeshNames, value, source));
    }
}

/// Returns the number of full meshes.
int readTownNumbers(const TableSource& header, TownTable& town) {
    constexpr int kRoads = kRoadKindCount;
    const int count = header.constant("MAP_LOD2_OFFSET", kRoads + 3, kMaxTownMeshes);
    header.constant("MAP_MESH_COUNT", 2 * count, 2 * count);
    header.constant("MAP_IMPOSTER_COUNT", count, count);
    header.constant("MAP_ROAD_N", kRoads, kRoads);
    town.firstRoad = TownMeshId{header.constant("MAP_ROAD_BASE", 0, count - kRoads)};
    town.buildingCount = header.constant("MAP_BUILD_N", 1, std::min(kMaxBuildings, count));
    town.firstBuilding = TownMeshId{header.constant("MAP_BUILD_BASE", 0, count - town.buildingCount)};
    town.grass = TownMeshId{header.constant("MAP_GRASS_BASE", 0, count - 1)};
    town.landmark = TownMeshId{header.constant("MAP_LANDMARK_BASE", 0, count - 1)};
    return count;
}

Picture readAtlas(const SourceFile& file, const TableSource& header) {
    const int most = static_cast<int>(kTextureSideLimit.max);
    const Size size{header.constant("MAP_ATLAS_W", 1, most), header.constant("MAP_ATLAS_H", 1, most)};
    return readPng(file, [&](std::int64_t width, std::int64_t height) {
        if (width != size.width || height != size.height) {
            throw FileError(file.path,
                            fmt::format("this atlas is {}x{}, but map_mesh_data.h is for one of {}", width,
                                        height, toString(size)));
        }
        return size;
    });
}

} // namespace

BodyTable readBodyTable(const SourceFile& source) {
    const TableSource tables(source);
    std::vector<Mesh> meshes = tables.meshes<Vertex>("MESH", kBodyMeshCount);
    BodyTable table;
    std::move(meshes.begin(), meshes.end(), table.meshes.begin());
    readMeshForKind(tables, table);
    return table;
}

TownTable readTownTable(const SourceFile& source, const SourceFile& header, const SourceFile& atlas) {
    const TableSource constants(header);
    TownTable town;
    const std::size_t count = readTownNumbers(constants, town);
    const TableSource tables(source);
    const std::vector<Mesh> meshes = tables.meshes<Vertex>("MAP_MESH", 2 * count);
    const std::vector<TexturedMesh> imposters = tables.meshes<TexturedVertex>("MAP_IMPOSTER", count);
    const std::vector<int> halfHeights = tables.numbers("MAP_MESH_HZ", 2 * count, 0, 4096);
    for (std::size_t mesh = 0; mesh < count; ++mesh) {
        town.meshes.push_back({meshes[mesh], imposters[mesh], meshes[count + mesh], halfHeights[mesh]});
    }
    const std::vector<int> sides = tables.numbers("MAP_ROAD_CANON", kRoadKindCount, 0, 15);
    std::transform(sides.begin(), sides.end(), town.roadSides.begin(),
                   [](int bits) { return Sides{static_cast<std::uint8_t>(bits)}; });
    town.atlas = readAtlas(atlas, constants);
    return town;
}

} // namespace mapkiln
