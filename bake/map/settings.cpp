#include "bake/map/settings.h"

#include <algorithm>

namespace mapkiln {

namespace {

using AcceptedKey = std::pair<const std::vector<Cell>&, std::string_view>;

AcceptedKey sortKeyOf(const AcceptedWarning* warning) {
    return {warning->cells, warning->code};
}

} // namespace

AcceptedIndex::AcceptedIndex(std::span<const AcceptedWarning> accepted) {
    sorted_.reserve(accepted.size());
    for (const AcceptedWarning& warning : accepted) {
        sorted_.push_back(&warning);
    }
    std::ranges::sort(sorted_, {}, sortKeyOf);
}

bool AcceptedIndex::contains(std::string_view code, const std::vector<Cell>& cells) const {
    return std::ranges::binary_search(sorted_, AcceptedKey(cells, code), {}, sortKeyOf);
}

} // namespace mapkiln
