#pragma once

#include "bake/art/mesh.h"

#include <string>

namespace mapkiln {

template <typename Number>
std::string rawBytes(const std::vector<Number>& numbers) {
    return {reinterpret_cast<const char*>(numbers.data()), numbers.size() * sizeof(Number)};
}

std::string glbOf(std::string json, const std::string& binary);

/// An OBJ that reads back as this model, which has z up. Colours are written at the vertices.
std::string objOf(const Model& model);

/// A ball that fills the box, red above its equator and blue below.
Model twoColourBall(int rings);

} // namespace mapkiln
