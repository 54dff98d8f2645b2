#include "bake/map/targets.h"

#include "bake/base/wording.h"

#include <fmt/format.h>

#include <algorithm>
#include <set>

namespace mapkiln {

namespace {

std::string figureInWords(const Target& target) {
    switch (target.info().input) {
    case FigureInput::NestCount:
        return target.amount == 1 ? "steps to the nearest nest"
                                  : fmt::format("steps to the nearest {} nests", target.amount);
    case FigureInput::Distance: return "nests within " + counted(target.amount, "step");
    case FigureInput::District: return "steps to " + target.to;
    case FigureInput::None: break;
    }
    return std::string(target.info().title);
}

std::string scopeInWords(const Target& target) {
    switch (target.scope) {
    case Scope::Starts: return target.info().isPlayed() ? ", for each tank" : ", for each start";
    case Scope::Districts:
        return fmt::format(", for {}{}", target.districts.size() > 1 ? "each of " : "",
                           fmt::join(target.districts, ", "));
    case Scope::World: break;
    }
    return "";
}

std::string rangeInWords(const Target& target) {
    if (target.most == 0) {
        return "none";
    }
    if (target.least && target.most) {
        return target.least == target.most ? fmt::format("exactly {}", *target.most)
                                           : fmt::format("{} to {}", *target.least, *target.most);
    }
    if (target.least) {
        return fmt::format("at least {}", *target.least);
    }
    return target.most ? fmt::format("at most {}", *target.most) : "";
}

} // namespace

std::string toString(const Target& target) {
    std::string wanted = rangeInWords(target);
    if (target.withinPercent) {
        wanted += wanted.empty() ? "" : ", and ";
        wanted += target.withinPercent == 0 ? "all equal"
                                            : fmt::format("within {}% of each other", *target.withinPercent);
    }
    return fmt::format("{}{}: {}", capitalised(figureInWords(target)), scopeInWords(target), wanted);
}

std::optional<std::string> whyInvalid(const Target& target) {
    const FigureInfo& info = target.info();
    if (!info.allows(target.scope)) {
        constexpr std::array kScopeNames{"the whole world", "the starts", "districts"};
        return fmt::format("there is no figure of {} for {}", info.title,
                           kScopeNames[static_cast<std::size_t>(target.scope)]);
    }
    if (target.scope == Scope::Districts && target.districts.empty()) {
        return "the target names no district";
    }
    if (std::set(target.districts.begin(), target.districts.end()).size() < target.districts.size()) {
        return "the target names a district twice";
    }
    if (info.input == FigureInput::District && target.to.empty()) {
        return "the target needs a district to count the steps to";
    }
    if (!target.least && !target.most && !target.withinPercent) {
        return "the target needs a least value, a most, or a percentage within which the values must lie";
    }
    if (target.least && target.most && *target.least > *target.most) {
        return "the target's least value is more than its most";
    }
    if (target.withinPercent && (target.scope == Scope::World || target.districts.size() == 1)) {
        return "values can lie within a percentage of each other only for the starts, or for several "
               "districts";
    }
    return std::nullopt;
}

void renameDistrictIn(std::vector<Target>& targets, const std::string& from, const std::string& to) {
    for (Target& target : targets) {
        // A list that has the new name already keeps the old one too, and so has no name twice.
        if (std::ranges::find(target.districts, to) == target.districts.end()) {
            std::ranges::replace(target.districts, from, to);
        }
        target.to = target.to == from ? to : target.to;
    }
}

} // namespace mapkiln
