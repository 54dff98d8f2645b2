#include "tests/support/models.h"

#include <fmt/core.h>

#include <numbers>

namespace mapkiln {

std::string glbOf(std::string json, const std::string& binary) {
    json.resize((json.size() + 3) / 4 * 4, ' ');
    const auto word = [](std::size_t value) {
        return rawBytes<std::uint32_t>({static_cast<std::uint32_t>(value)});
    };
    return "glTF" + word(2) + word(28 + json.size() + binary.size()) + word(json.size()) + "JSON" + json +
           word(binary.size()) + std::string("BIN\0", 4) + binary;
}

std::string objOf(const Model& model) {
    std::string text;
    for (const Triangle& triangle : model) {
        const Vector colour = channelsOf(triangle.colour);
        for (const Vector corner : triangle.corners) {
            text += fmt::format("v {} {} {} {} {} {}\n", corner.x, corner.z, corner.y, colour.x, colour.y,
                                colour.z);
        }
        text += "f -3 -1 -2\n";
    }
    return text;
}

Model twoColourBall(int rings) {
    const auto at = [&](int ring, int sector) {
        const double down = std::numbers::pi * ring / rings;
        const double round = std::numbers::pi * sector / rings;
        return Vector{std::sin(down) * std::cos(round), std::sin(down) * std::sin(round), std::cos(down)};
    };
    Model model;
    for (int ring = 0; ring < rings; ++ring) {
        const Colour colour = Colour::hex(2 * ring < rings ? 0xFF0000 : 0x0000FF);
        for (int sector = 0; sector < 2 * rings; ++sector) {
            model.push_back({{at(ring, sector), at(ring + 1, sector), at(ring + 1, sector + 1)}, colour});
            model.push_back({{at(ring, sector), at(ring + 1, sector + 1), at(ring, sector + 1)}, colour});
        }
    }
    return model;
}

} // namespace mapkiln
