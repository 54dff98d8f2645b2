#pragma once

#include "formats/baked/c_text.h"

namespace mapkiln {

/// Concatenated meshes, as the bodies of three C initialisers.
struct VertexText {
    std::string vertices;
    std::string offsets;
    std::string counts;
    std::size_t total = 0;
    /// The compiled size of the three arrays.
    std::size_t bytes = 0;

    template <typename Corner>
    void add(std::string_view name, const std::vector<Corner>& mesh) {
        const std::span numbers(reinterpret_cast<const std::int8_t*>(mesh.data()),
                                mesh.size() * sizeof(Corner));
        vertices +=
            fmt::format("    /* {} */\n{}", name, mesh.empty() ? "" : cNumbers(numbers, sizeof(Corner)));
        offsets += fmt::format("    {}, /* {} */\n", total, name);
        counts += fmt::format("    {}, /* {} */\n", mesh.size(), name);
        total += mesh.size();
        bytes += numbers.size() + 2 * sizeof(std::uint32_t);
    }
};

inline constexpr std::string_view kVertexComment =
    R"(/* Three vertices to a triangle, in the box from -127 to 127, with x forward and z up. Each is twelve bytes:
   x, y, z, 0; the face's normal, 0; and red, green, blue and alpha, to be read as unsigned. */)";

} // namespace mapkiln
