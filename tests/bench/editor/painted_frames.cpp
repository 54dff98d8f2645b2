#include "tests/bench/editor/painted_frames.h"

#include "formats/maps/map_format.h"
#include "formats/models/art.h"
#include "preview/frame/frame_builder.h"
#include "preview/scene/diagnostics.h"

#include <fmt/core.h>

#include <chrono>

namespace mapkiln {

namespace {

/// Bisects the triangles with the longest edges until there are `factor` times as many. The shape stays the
/// same.
template <typename Corner>
void subdivide(std::vector<Corner>& mesh, double factor, auto middleOf, auto placeOf) {
    for (const double wanted = factor * static_cast<double>(mesh.size());
         static_cast<double>(mesh.size()) + 1.5 < wanted;) {
        const auto nextTo = [](std::size_t corner) { return corner % 3 == 2 ? corner - 2 : corner + 1; };
        const auto edgeFrom = [&](std::size_t corner) {
            return length(placeOf(mesh[corner]) - placeOf(mesh[nextTo(corner)]));
        };
        std::size_t longest = 0;
        for (std::size_t corner = 1; corner < mesh.size(); ++corner) {
            longest = edgeFrom(corner) > edgeFrom(longest) ? corner : longest;
        }
        const std::array half{middleOf(mesh[longest], mesh[nextTo(longest)]), mesh[nextTo(longest)],
                              mesh[nextTo(nextTo(longest))]};
        mesh[nextTo(longest)] = half.front();
        mesh.insert(mesh.end(), half.begin(), half.end());
    }
}

Vertex middleOfVertices(Vertex a, const Vertex& b) {
    std::ranges::transform(a.position, b.position, a.position.begin(),
                           [](int one, int other) { return static_cast<std::int8_t>((one + other) / 2); });
    return a;
}

MeshLibrary withFinerBuildings(MeshLibrary library, double factor) {
    for (int number = 0; number < library.town.buildingCount; ++number) {
        TownMesh& mesh = library.town[library.town.building(number)];
        subdivide(mesh.full, factor, middleOfVertices, [](const Vertex& vertex) { return vertex.at(); });
        subdivide(
            mesh.imposter, factor,
            [](const TexturedVertex& a, const TexturedVertex& b) {
                return TexturedVertex{middleOfVertices(a.vertex, b.vertex),
                                      static_cast<std::int16_t>((a.u + b.u) / 2),
                                      static_cast<std::int16_t>((a.v + b.v) / 2)};
            },
            [](const TexturedVertex& corner) { return corner.vertex.at(); });
    }
    return library;
}

/// The frame, and the median time to build it again.
std::pair<Frame, double> timedBuild(const FrameBuilder::Request& request) {
    FrameBuilder builder;
    std::array<double, 15> times{};
    for (double& time : times) {
        const auto began = std::chrono::steady_clock::now();
        builder.build(request);
        time = SceneView::Duration(std::chrono::steady_clock::now() - began).count();
    }
    std::ranges::sort(times);
    return {builder.build(request), times[times.size() / 2]};
}

void reportView(SceneView& view, std::string_view name, const FrameBuilder::Request& painted,
                const MeshLibrary& plain) {
    FrameBuilder::Request unpainted = painted;
    unpainted.paint = nullptr;
    const auto trianglesAt = [&](double factor) {
        unpainted.library = std::make_shared<const MeshLibrary>(withFinerBuildings(plain, factor));
        return static_cast<double>(costOf(FrameBuilder().build(unpainted)).triangles);
    };
    const auto [paintedFrame, paintedBuild] = timedBuild(painted);
    // The count is linear in the factor. From afar the preview draws boxes of its own, which stay as they
    // are.
    const double base = trianglesAt(1);
    const double slope = trianglesAt(2) - base;
    trianglesAt(slope > 0 ? 1 + (static_cast<double>(costOf(paintedFrame).triangles) - base) / slope : 1);
    const auto [unpaintedFrame, unpaintedBuild] = timedBuild(unpainted);
    // Each of the two has meshes of its own, which `timeFrames` uploads before it times them.
    const std::vector<double> draws = timeFrames(view, std::array{paintedFrame, unpaintedFrame});
    fmt::print("{:24}{:10}{:10}{:7}{:7}{:9.1f}{:9.1f}{:8.2f}\n", name, costOf(paintedFrame).triangles,
               costOf(unpaintedFrame).triangles, costOf(paintedFrame).draws, costOf(unpaintedFrame).draws,
               paintedBuild + draws[0], unpaintedBuild + draws[1],
               (paintedBuild + draws[0]) / (unpaintedBuild + draws[1]));
}

} // namespace

void reportPaintedFrames(SceneView& view, const std::filesystem::path& mapFile) {
    const Map map = importMap(readFile(mapFile)).map;
    Game game(map);
    while (game.now() < 4 * kTicksPerSecond) {
        game.tick();
    }
    FrameBuilder::Request request{.game = game,
                                  .camera = {.viewport = {view.width(), view.height()}},
                                  .library = std::make_shared<const MeshLibrary>(
                                      loadArt(map.settings.art, mapFile.parent_path()).library),
                                  .paint = std::make_shared<const TownPaint>(map)};
    const MeshLibrary plain = loadArt({}, {}).library;
    fmt::print("\n{:24}{:>20}{:>14}{:>18}{:>8}\n", "Painted, and unpainted", "triangles", "draws", "ms",
               "ratio");
    const Geometry& geometry = map.geometry();
    for (const auto& [name, cells] :
         {std::pair("The first start", geometry.cellsOf(geometry.screenOf(map.firstStart()))),
          std::pair("The middle", CellRect::around(geometry.cells().centre(), 7)),
          std::pair("Four screens", CellRect::around(geometry.cells().centre(), 15)),
          std::pair("The whole town", geometry.cells())}) {
        request.camera.frame(cells);
        reportView(view, name, request, plain);
    }
}

} // namespace mapkiln
