#include "bake/art/mesh_builder.h"
#include "bake/art/simplify.h"
#include "tests/support/models.h"
#include "tests/support/support.h"

using namespace mapkiln;

namespace {

double areaIn(const Model& model, Colour colour) {
    double area = 0;
    for (const Triangle& triangle : model) {
        area += triangle.colour == colour ? length(triangle.outward()) / 2 : 0;
    }
    return area;
}

} // namespace

TEST_CASE("A simplified ball is still round, and its colours meet where they did") {
    const Model ball = twoColourBall(60);
    const Model simple = simplify(ball, 300);
    CHECK(simple.size() <= 300);
    CHECK(simple.size() >= 290);
    for (const Triangle& triangle : simple) {
        const Vector middle = (triangle.corners[0] + triangle.corners[1] + triangle.corners[2]) * (1.0 / 3);
        CHECK(length(middle) > 0.93);
        CHECK(dot(triangle.outward(), middle) > 0);
        CHECK(triangle.colour == Colour::hex(middle.z > 0 ? 0xFF0000 : 0x0000FF));
    }
    CHECK(simplify(ball, 4).size() <= 4);
}

TEST_CASE("Simplifying keeps a small patch of colour on a flat wall, and a thin mast") {
    constexpr Colour kWall = Colour::hex(0xC0C0C0);
    constexpr Colour kWindow = Colour::hex(0x204080);
    constexpr Colour kMast = Colour::hex(0x802020);
    MeshBuilder sculpt(MeshBuilder::Undersides::Closed);
    for (const Cell cell : CellRect{{-20, -20}, {40, 40}}) {
        sculpt.patch(rectangle(cell.x / 20.0, cell.y / 20.0, (cell.x + 1) / 20.0, (cell.y + 1) / 20.0, -1),
                     CellRect{{5, 5}, {3, 4}}.contains(cell) ? kWindow : kWall);
    }
    const Model model = sculpt.prism(polygon(12, 0.03, {-0.52, -0.52, -1}), 1, kMast, kMast).model();
    const Model simple = simplify(model, 40);
    CHECK(simple.size() <= 40);
    CHECK(std::abs(areaIn(simple, kWindow) - areaIn(model, kWindow)) < 1e-9);
    CHECK(std::abs(areaIn(simple, kWall) - areaIn(model, kWall)) < 1e-9);
    CHECK(areaIn(simple, kMast) > 0.6 * areaIn(model, kMast));
}
