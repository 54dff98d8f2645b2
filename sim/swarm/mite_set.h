#pragma once

#include "sim/swarm/mite_lanes.h"

namespace mapkiln {

/// A bit for each mite. In any one tick most rules apply to few mites, so a rule first collects its mites
/// without branching, and then visits only the set.
class MiteSet {
public:
    /// Calls `select` on every group, and collects the mites for which its mask holds.
    template <typename Select>
    static MiteSet fromGroups(Select select) {
        MiteSet set;
        for (int first = 0; first < kMiteCount; first += kWordBits) {
            Word word = 0;
            for (int bit = kWordBits - kMitesInGroup; bit >= 0; bit -= kMitesInGroup) {
                word =
                    word << kMitesInGroup | bitsOf(select(MiteGroup{static_cast<MiteNumber>(first + bit)}));
            }
            set.words_[first / kWordBits] = word;
        }
        return set;
    }

    void add(MiteNumber mite) { words_[mite / kWordBits] |= Word{1} << (mite % kWordBits); }
    bool has(MiteNumber mite) const { return (words_[mite / kWordBits] >> (mite % kWordBits) & 1) != 0; }

    MiteSet operator|(MiteSet other) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            other.words_[word] |= words_[word];
        }
        return other;
    }

    /// In order of number.
    template <typename Visit>
    void forEach(Visit visit) const {
        for (std::size_t word = 0; word < words_.size(); ++word) {
            for (Word bits = words_[word]; bits != 0; bits &= bits - 1) {
                visit(static_cast<MiteNumber>(word * kWordBits + std::countr_zero(bits)));
            }
        }
    }

private:
    using Word = std::uint64_t;
    static constexpr int kWordBits = 64;

    /// Gives each lane its own bit, and sums the lanes: the multiplication adds four into the top one.
    static Word bitsOf(MiteMask mask) {
        const auto halves = std::bit_cast<std::array<Word, 2>>(mask & MiteMask{1, 2, 4, 8, 16, 32, 64, 128});
        return (halves[0] | halves[1]) * 0x0001'0001'0001'0001U >> 48U;
    }

    std::array<Word, kMiteCount / kWordBits> words_{};
};

} // namespace mapkiln
