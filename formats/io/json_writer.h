#pragma once

#include "bake/base/coordinates.h"

#include <algorithm>
#include <span>
#include <string>
#include <utility>
#include <vector>

namespace mapkiln {

// Our JSON is laid out for people and for git: one entry to a line, with small things kept whole on theirs.
// These take and return JSON text.

using JsonMember = std::pair<std::string, std::string>;

std::string jsonPair(int first, int second);
std::string jsonCells(std::span<const Cell> cells);
std::string jsonLine(const std::vector<JsonMember>& members);
std::string jsonList(const std::vector<std::string>& items);
std::string jsonObject(const std::vector<JsonMember>& members);

template <typename Items, typename Write>
std::string jsonListOf(const Items& items, Write write) {
    std::vector<std::string> texts;
    std::transform(items.begin(), items.end(), std::back_inserter(texts), write);
    return jsonList(texts);
}

/// The same on one line.
template <typename Items, typename Write>
std::string jsonLineOf(const Items& items, Write write) {
    std::string text;
    for (const auto& item : items) {
        text.append(text.empty() ? "" : ", ").append(write(item));
    }
    return '[' + text + ']';
}

} // namespace mapkiln
