#include "bake/review/review.h"
#include "tests/support/support.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

using DrawnRows = std::vector<std::string>;

/// One space, with its start at S.
CheckedMap checkedDrawing(DrawnRows rows) {
    Cell start;
    for (int y = 0; std::string & row : rows) {
        if (const std::size_t x = row.find('S'); x != std::string::npos) {
            start = {static_cast<int>(x), y};
            row[x] = '.';
        }
        ++y;
    }
    Map map = drawnMap(rows, {static_cast<int>(rows.front().size()), static_cast<int>(rows.size())});
    map.entities.at(startId(0)).cell() = start;
    const Baker baked(map);
    return {baked, baked.findings(), {}};
}

/// Such as "+pocket 3,1 -pocket 5,1 ".
std::string changesBetween(const DrawnRows& before, const DrawnRows& after) {
    const CheckedMap was = checkedDrawing(before);
    const CheckedMap is = checkedDrawing(after);
    const Review review(&was, is);
    std::string text;
    for (const auto& [sign, findings] :
         {std::pair('+', &review.findings.added), std::pair('-', &review.findings.gone)}) {
        for (const Finding& finding : *findings) {
            text += fmt::format("{}{} {} ", sign, toString(finding.code), toString(finding.place().value()));
        }
    }
    return text;
}

} // namespace

TEST_CASE("A pocket that shrinks, splits or takes in wall is the old fault") {
    const DrawnRows before{"S....#...#", ".....#...#"};
    CHECK(changesBetween(before, before).empty());
    CHECK(changesBetween(before, {"S....##..#", ".....#...#"}).empty());
    CHECK(changesBetween(before, {"S....#.#.#", ".....#.#.#"}).empty());
    CHECK(changesBetween(before, {"S....#....", ".....#...."}).empty());
    CHECK(changesBetween(before, {"S...#....#", "....#....#"}).empty());
    CHECK(changesBetween(before, {"S........#", ".....#...#"}) == "-pocket 6,0 ");
}

TEST_CASE("A pocket that swallows reachable ground is new, where it grew") {
    CHECK(changesBetween({"S......#...", ".......#..."}, {"S....#.....", ".....#....."}) == "+pocket 6,0 ");
}

TEST_CASE("Mending one pocket does not hide another of the same shape") {
    CHECK(changesBetween({"S.............", "..#...........", ".#.#.........."},
                         {"S.............", "...........#..", "..........#.#."}) ==
          "+pocket 11,2 -pocket 2,2 ");
    CHECK(changesBetween({"S.............", "..#...........", ".#.#.........."},
                         {"S.............", "..#.#.........", ".#.#.#........"}) == "+pocket 4,2 ");
}

TEST_CASE("A pocket that is nudged along with its walls is the old fault") {
    CHECK(changesBetween({"S.......#.#.##", "..#.....#.#...", ".#.#....#...#."},
                         {"S.......#.#.##", "....#...#.#...", "...#.#..#...#."})
              .empty());
}

TEST_CASE("In random maps, a shift makes no finding new, and hides no new pocket") {
    Random random(27);
    for (int round = 0; round < 30; ++round) {
        DrawnRows before(16, std::string(20, '.'));
        for (const Cell cell : CellRect{{0, 4}, {20, 12}}) {
            before[cell.y][cell.x] = random.below(100) < 40 ? '#' : '.';
        }
        before[1][1] = 'S';
        const Offset shift{static_cast<int>(random.below(6)), static_cast<int>(random.below(6))};
        DrawnRows after(22, std::string(27, '#'));
        for (int y = 0; y < 16; ++y) {
            after[y + shift.dy].replace(shift.dx, 20, before[y]);
        }
        CAPTURE(round);
        CHECK(changesBetween(before, after).empty());

        const Cell sealed = Cell{5 + static_cast<int>(random.below(12)), 1} + shift;
        for (const Offset step : kCompassSteps) {
            after[sealed.y + step.dy][sealed.x + step.dx] = '#';
        }
        CHECK(changesBetween(before, after) == fmt::format("+pocket {} ", toString(sealed)));
    }
}

} // namespace mapkiln
