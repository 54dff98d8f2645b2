#include "sim/swarm/census.h"

namespace mapkiln {

void Census::take(std::span<Mite> mites) {
    entries_.fill(kVacant);
    for (Mite& mite : mites) {
        if (mite.isAlive()) {
            mite.cell = cellOf(mite.body.position);
            enter(mite);
        }
    }
}

void Census::enter(const Mite& mite) {
    MiteNumber& entry = entries_[mite.cell][mite.quarter()];
    entry = std::min(entry, mite.number);
}

Quarters Census::taken(Cell cell) const {
    Quarters quarters;
    for (Quarter quarter = 0; quarter < kQuarters; ++quarter) {
        if (entries_[cell][quarter] != kNobody) {
            quarters.add(quarter);
        }
    }
    return quarters;
}

int Census::crowd(Cell cell) const {
    return kQuarters - static_cast<int>(std::count(entries_[cell].begin(), entries_[cell].end(), kNobody));
}

} // namespace mapkiln
