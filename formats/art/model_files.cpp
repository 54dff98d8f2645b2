#include "formats/art/model_files.h"

#include "formats/io/file_error.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mapkiln {

void checkTriangles(std::int64_t count, const SourceFile& file, int mostTriangles) {
    if (count > mostTriangles) {
        throw FileError(file.path,
                        fmt::format("this model is over its mesh's limit of {} triangles", mostTriangles));
    }
}

void addTriangle(Model& model, const Triangle& triangle, const SourceFile& file, int mostTriangles) {
    checkTriangles(std::ssize(model) + 1, file, mostTriangles);
    if (!std::isfinite(dot(triangle.outward(), triangle.outward()))) {
        throw FileError(file.path, "a vertex of this model is not a finite number");
    }
    model.push_back(triangle);
}

Colour colourOf(Vector channels) {
    const auto byte = [](double channel) {
        return static_cast<std::uint8_t>(channel > 0 ? std::lround(std::min(channel, 1.0) * 255) : 0);
    };
    return {byte(channels.x), byte(channels.y), byte(channels.z)};
}

} // namespace mapkiln
