#include "bake/art/imposters.h"

#include "bake/art/raster.h"

namespace mapkiln {

namespace {

constexpr int kFaceSide = 64;
constexpr int kFaceMargin = 2;
constexpr int kTileSide = kFaceSide + 2 * kFaceMargin;

/// From above, then from the east, south, west and north, each upright.
constexpr std::array<View, 5> kFaceViews{{kFromAbove,
                                          {{0, -1, 0}, {0, 0, -1}, {1, 0, 0}},
                                          {{1, 0, 0}, {0, 0, -1}, {0, 1, 0}},
                                          {{0, 1, 0}, {0, 0, -1}, {-1, 0, 0}},
                                          {{-1, 0, 0}, {0, 0, -1}, {0, -1, 0}}}};

/// The atlas area for one imposter: its faces side by side.
constexpr Size kStrip{kTileSide * static_cast<int>(kFaceViews.size()), kTileSide};

/// The pixels that a triangle's bilinear samples can touch.
std::optional<CellRect> pixelsUnder(std::span<const TexturedVertex> triangle, Size atlas) {
    std::vector<Cell> corners;
    for (const TexturedVertex& corner : triangle) {
        if (corner.u >= 0) {
            corners.push_back({corner.u * atlas.width / TexturedVertex::kAtlasEdge,
                               corner.v * atlas.height / TexturedVertex::kAtlasEdge});
        }
    }
    return corners.empty() ? std::nullopt : std::optional(boundsOf(corners).inset(-1));
}

std::vector<CellRect> pixelsInUse(const TownTable& town) {
    std::vector<CellRect> used;
    for (const TownMesh& mesh : town.meshes) {
        for (std::size_t first = 0; first < mesh.imposter.size(); first += 3) {
            if (const auto pixels =
                    pixelsUnder(std::span(mesh.imposter).subspan(first, 3), town.atlas.size())) {
                used.push_back(*pixels);
            }
        }
    }
    return used;
}

/// Returns unused strips in reading order, continuing past the bottom of the atlas if necessary.
std::vector<CellRect> freeStrips(const TownTable& town, std::size_t count) {
    const std::vector<CellRect> used = pixelsInUse(town);
    const int columns = std::max(town.atlas.size().width / kStrip.width, 1);
    std::vector<CellRect> strips;
    for (int index = 0; strips.size() < count; ++index) {
        const CellRect strip{{index % columns * kStrip.width, index / columns * kStrip.height}, kStrip};
        if (std::all_of(used.begin(), used.end(),
                        [&](const CellRect& other) { return strip.within(other).empty(); })) {
            strips.push_back(strip);
        }
    }
    return strips;
}

void growAtlas(TownTable& town, Size size) {
    const Size old = town.atlas.size();
    Picture grown(size, Colour{0, 0, 0, 0});
    for (const Cell pixel : town.atlas.cells()) {
        grown[pixel] = town.atlas[pixel];
    }
    town.atlas = std::move(grown);
    for (TownMesh& mesh : town.meshes) {
        for (TexturedVertex& corner : mesh.imposter) {
            if (corner.u >= 0) {
                corner.u = static_cast<std::int16_t>(std::lround(1.0 * corner.u * old.width / size.width));
                corner.v = static_cast<std::int16_t>(std::lround(1.0 * corner.v * old.height / size.height));
            }
        }
    }
}

/// 2x2 supersampling. Transparent pixels take the block's colour, because bilinear filtering blends it in.
void paintFace(Picture& atlas, Cell tile, const Mesh& mesh, const View& view, Colour background) {
    for (const Cell pixel : CellRect{tile, {kTileSide, kTileSide}}) {
        atlas[pixel] = background.withAlpha(0);
    }
    const Grid<Hit> samples = project(mesh, view, 2 * kFaceSide);
    for (const Cell pixel : CellRect{{}, {kFaceSide, kFaceSide}}) {
        Vector sum;
        int hits = 0;
        for (const Cell sample : CellRect{{2 * pixel.x, 2 * pixel.y}, {2, 2}}) {
            if (const Vertex* face = samples[sample].face) {
                sum = sum + channelsOf(face->colour);
                ++hits;
            }
        }
        if (hits >= 2) {
            atlas[tile + Offset{kFaceMargin + pixel.x, kFaceMargin + pixel.y}] = colourOf(sum * (1.0 / hits));
        }
    }
}

/// A roof, even a steep one, uses the view from above.
std::size_t faceShowing(Vector normal) {
    if (normal.z > 0.01) {
        return 0;
    }
    return std::max_element(
               kFaceViews.begin(), kFaceViews.end(),
               [&](const View& a, const View& b) { return dot(a.toEye, normal) < dot(b.toEye, normal); }) -
           kFaceViews.begin();
}

void paintImposter(Picture& atlas, Cell strip, TownMesh& mesh) {
    const auto tileOf = [&](std::size_t face) {
        return strip + Offset{static_cast<int>(face) * kTileSide, 0};
    };
    std::array<Colour, kFaceViews.size()> backgrounds;
    for (const Vertex& vertex : mesh.block) {
        const std::size_t face = faceShowing(vertex.facing());
        backgrounds[face] = vertex.colour;
        // The box's edges fall on the centres of the face's outer pixels.
        const auto coordinate = [&](int tile, Vector axis, int atlasSide) {
            const double pixel =
                tile + kFaceMargin + 0.5 + (dot(vertex.at(), axis) + 1) / 2 * (kFaceSide - 1);
            return static_cast<std::int16_t>(std::lround(pixel / atlasSide * TexturedVertex::kAtlasEdge));
        };
        mesh.imposter.push_back({vertex,
                                 coordinate(tileOf(face).x, kFaceViews[face].right, atlas.size().width),
                                 coordinate(tileOf(face).y, kFaceViews[face].down, atlas.size().height)});
    }
    for (std::size_t face = 0; face < kFaceViews.size(); ++face) {
        paintFace(atlas, tileOf(face), mesh.full, kFaceViews[face], backgrounds[face]);
    }
}

} // namespace

void paintImposters(TownTable& town, std::span<const TownMeshId> meshes) {
    for (const TownMeshId mesh : meshes) {
        town[mesh].imposter.clear();
    }
    const std::vector<CellRect> strips = freeStrips(town, meshes.size());
    if (!strips.empty() && !town.atlas.cells().contains(strips.back().last())) {
        growAtlas(town, {std::max(town.atlas.size().width, kStrip.width),
                         std::max(town.atlas.size().height, strips.back().last().y + 1)});
    }
    for (std::size_t index = 0; index < meshes.size(); ++index) {
        paintImposter(town.atlas, strips[index].origin, town[meshes[index]]);
    }
}

} // namespace mapkiln
