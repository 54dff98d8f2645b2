#include "bake/base/cell_sort.h"

#include "bake/base/cell_rect.h"

#include <bit>
#include <functional>

namespace mapkiln {

void sortAndDeduplicate(std::vector<Cell>& cells) {
    if (std::ranges::adjacent_find(cells, std::greater_equal<>()) == cells.end()) {
        return;
    }
    constexpr int kWordBits = 64;
    const CellRect bounds = boundsOf(cells);
    const std::int64_t wordsInRow = bounds.size.width / kWordBits + 1;
    if (wordsInRow * bounds.size.height > 4 * std::ssize(cells)) {
        std::sort(cells.begin(), cells.end());
        cells.erase(std::unique(cells.begin(), cells.end()), cells.end());
        return;
    }
    // Cells this dense are sorted faster by setting a bit for each.
    std::vector<std::uint64_t> words(wordsInRow * bounds.size.height);
    for (const Cell cell : cells) {
        const Offset at = cell - bounds.origin;
        words[at.dy * wordsInRow + at.dx / kWordBits] |= std::uint64_t{1} << at.dx % kWordBits;
    }
    auto out = cells.begin();
    auto word = words.begin();
    for (int y = 0; y < bounds.size.height; ++y) {
        for (int x = 0; x < wordsInRow * kWordBits; x += kWordBits) {
            for (std::uint64_t bits = *word++; bits != 0; bits &= bits - 1) {
                *out++ = bounds.origin + Offset{x + std::countr_zero(bits), y};
            }
        }
    }
    cells.erase(out, cells.end());
}

} // namespace mapkiln
