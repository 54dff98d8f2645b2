#include "bake/figures/subjects.h"

#include "bake/map/districts.h"

#include <fmt/format.h>

namespace mapkiln {

std::vector<FigureSubject> subjectsOf(const Map& map, Scope scope) {
    std::vector<FigureSubject> subjects;
    switch (scope) {
    case Scope::World: subjects.push_back({scope, 0, "the world", {}}); break;
    case Scope::Starts:
        for (const auto& [id, start] : numbered(map.entities, EntityType::Start)) {
            subjects.push_back({scope, subjects.size(), toString(id), start.cells});
        }
        break;
    case Scope::Districts:
        for (auto& [id, cells] : cellsOfDistricts(map)) {
            subjects.push_back(
                {scope, subjects.size(), map.settings.design.districts.at(id).name, std::move(cells)});
        }
        break;
    }
    return subjects;
}

std::optional<std::string> whyInapplicable(const Target& target, const Map& map) {
    if (target.info().needs == FigureInfo::Needs::Swarm && !map.profile.hasSwarm) {
        return fmt::format("a {} map has no nests or mites", map.profile.name);
    }
    std::vector<std::string> names = target.districts;
    if (target.info().input == FigureInput::District) {
        names.push_back(target.to);
    }
    for (const std::string& name : names) {
        if (!districtNamed(map.settings.design.districts, name)) {
            return fmt::format("the map has no district \"{}\"", name);
        }
    }
    return std::nullopt;
}

bool concerns(const Target& target, const FigureSubject& subject) {
    return subject.scope == target.scope &&
           (target.scope != Scope::Districts ||
            std::ranges::find(target.districts, subject.name) != target.districts.end());
}

} // namespace mapkiln
