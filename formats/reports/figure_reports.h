#pragma once

#include "bake/figures/judgement.h"
#include "formats/reports/text_table.h"

namespace mapkiln {

/// The distance within which nests are counted: that of the map's first such target, or else 60 steps.
Steps usualNestDistance(const Map& map);

/// A row for each start and district: the nearest three nests, the nests within `distance`, and the ways out.
TextTable exactFiguresTable(const Map& map, std::span<const ExactFigures> all, Steps distance);
/// The same rows, with a column of steps for each district. Empty if there are no districts.
TextTable districtStepsTable(std::span<const ExactFigures> all);

/// A line for each: "Target missed: …".
std::string judgementLines(std::span<const Judgement> judgements);
std::string judgementsJson(std::span<const Judgement> judgements);

std::string exactFiguresText(const Map& map, Steps distance, std::span<const ExactFigures> all,
                             std::span<const Judgement> judgements);
std::string exactFiguresJson(Steps distance, std::span<const ExactFigures> all,
                             std::span<const Judgement> judgements);

} // namespace mapkiln
