#pragma once

#include <algorithm>
#include <numeric>
#include <vector>

namespace mapkiln {

/// Disjoint sets of the numbers from 0, with path halving. The root of a set is its least number.
class UnionFind {
public:
    explicit UnionFind(std::size_t count) : parents_(count) {
        std::iota(parents_.begin(), parents_.end(), 0);
    }

    int rootOf(int member) {
        while (parents_[member] != member) {
            member = parents_[member] = parents_[parents_[member]];
        }
        return member;
    }

    void join(int a, int b) {
        const int first = rootOf(a);
        const int second = rootOf(b);
        parents_[std::max(first, second)] = std::min(first, second);
    }

private:
    std::vector<int> parents_;
};

} // namespace mapkiln
