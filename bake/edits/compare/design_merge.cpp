#include "bake/edits/compare/design_merge.h"

#include "bake/edits/compare/fields.h"
#include "bake/map/districts.h"

#include <numeric>

namespace mapkiln {

namespace {

std::string textOfSymmetry(Symmetry symmetry) {
    return std::string(toString(symmetry));
}

std::string textOfLinks(const std::vector<ScreenGroup>& groups) {
    std::string text;
    for (const ScreenGroup& group : groups) {
        for (const auto& [screen, flip] : group) {
            text += text.empty() ? "" : (screen == group.front().screen ? "; " : " = ");
            text += toString(screen) + (flip == Flip::None ? "" : fmt::format(" (flip {})", toString(flip)));
        }
    }
    return fieldText(text);
}

std::string textOfReference(const ReferencePicture& picture) {
    return picture.file.empty() ? "nothing"
                                : fmt::format("{} at {},{}, scale {}, opacity {}", picture.file, picture.x,
                                              picture.y, picture.scale, picture.opacity);
}

std::optional<District> findDistrict(const Design& design, DistrictId id) {
    return design.districts.contains(id) ? std::optional(design.districts.at(id)) : std::nullopt;
}

std::string textOfDistrict(const std::optional<District>& district) {
    if (!district) {
        return "nothing";
    }
    const Colour colour = district->colour;
    return fmt::format(
        "\"{}\" in #{:02x}{:02x}{:02x}{}{}", district->name, colour.red, colour.green, colour.blue,
        district->style == kNoStyle ? "" : fmt::format(", with style {}", district->style),
        district->copyOf == kNoDistrict
            ? ""
            : fmt::format(", a copy of district {} (flip {})", district->copyOf, toString(district->flip)));
}

/// Calls `visit` with each setting's name and the function that describes it, and with that setting of each
/// design.
template <typename Visit, typename... Designs>
void forEachDesignSetting(Visit visit, Designs&... designs) {
    visit("symmetry", textOfSymmetry, designs.symmetry...);
    visit("linked screens", textOfLinks, designs.linkedScreens...);
    visit("reference picture", textOfReference, designs.reference...);
}

/// A district that both sides added under one name is one district.
DistrictRenumbering renumberingOf(const Districts& base, const Districts& ours, const Districts& theirs) {
    DistrictRenumbering renumbering;
    std::iota(renumbering.begin(), renumbering.end(), kNoDistrict);
    Districts taken = ours;
    taken.insert(base.begin(), base.end());
    taken.insert(theirs.begin(), theirs.end());
    for (const auto& [id, district] : theirs) {
        if (base.contains(id)) {
            continue;
        }
        if (const std::optional<DistrictId> same = districtNamed(ours, district.name);
            same && !base.contains(*same)) {
            renumbering[id] = *same;
        } else if (ours.contains(id)) {
            renumbering[id] = unusedDistrictId(taken).value_or(id);
            taken.emplace(renumbering[id], district);
        }
    }
    return renumbering;
}

/// Two changes that are each sound may together repeat a name, or leave a copy without its original.
void mendDistricts(Districts& districts, std::vector<std::string>& conflicts) {
    for (auto& [id, district] : districts) {
        while (districtNamed(districts, district.name) != id) {
            conflicts.push_back(
                fmt::format("the name \"{}\": each side gave it to another district", district.name));
            district.name += fmt::format(" {}", id);
        }
        if (!districts.contains(district.copyOf) || districts.at(district.copyOf).copyOf != kNoDistrict) {
            district.copyOf = kNoDistrict;
            district.flip = Flip::None;
        }
    }
}

std::vector<Target> targetsNotIn(const std::vector<Target>& targets, const std::vector<Target>& excluded) {
    std::vector<Target> rest = targets;
    std::erase_if(
        rest, [&](const Target& target) { return std::ranges::find(excluded, target) != excluded.end(); });
    return rest;
}

bool askTheSame(const Target& a, const Target& b) {
    return std::tie(a.figure, a.scope, a.districts, a.amount, a.to) ==
           std::tie(b.figure, b.scope, b.districts, b.amount, b.to);
}

/// Targets are a set. Two sides conflict where they give one figure different new bounds.
void mergeTargets(const std::vector<Target>& base, std::vector<Target>& ours,
                  const std::vector<Target>& theirs, std::vector<std::string>& conflicts) {
    const std::vector<Target> onlyOurs = targetsNotIn(targetsNotIn(ours, base), theirs);
    ours = targetsNotIn(ours, targetsNotIn(base, theirs));
    for (const Target& target : targetsNotIn(targetsNotIn(theirs, base), ours)) {
        const auto rival =
            std::ranges::find_if(onlyOurs, [&](const Target& any) { return askTheSame(any, target); });
        if (rival != onlyOurs.end()) {
            conflicts.push_back(
                fmt::format(R"(a target: ours is "{}"; theirs is "{}")", toString(*rival), toString(target)));
        } else if (ours.size() >= kMaxTargets) {
            conflicts.push_back(
                fmt::format(R"(their target "{}": the map has no room for it)", toString(target)));
        } else {
            ours.push_back(target);
        }
    }
}

} // namespace

std::vector<std::string> describeDesignChanges(const Design& old, const Design& now) {
    std::vector<std::string> lines;
    const auto compare = [&](std::string_view name, auto textOf, const auto& was, const auto& is) {
        if (was != is) {
            lines.push_back(fmt::format("{}: {} -> {}", name, textOf(was), textOf(is)));
        }
    };
    forEachDesignSetting(compare, old, now);
    for (DistrictId id = 1; id <= kMaxDistricts; ++id) {
        compare(fmt::format("district {}", id), textOfDistrict, findDistrict(old, id), findDistrict(now, id));
    }
    for (const Target& target : targetsNotIn(old.targets, now.targets)) {
        lines.push_back("target removed: " + toString(target));
    }
    for (const Target& target : targetsNotIn(now.targets, old.targets)) {
        lines.push_back("target added: " + toString(target));
    }
    return lines;
}

DistrictRenumbering mergeDesign(const Design& base, Design& ours, const Design& theirs,
                                std::vector<std::string>& conflicts) {
    const auto merge = [&](const std::string& name, auto textOf, auto& value, const auto& was,
                           const auto& their) { mergeValue(name, value, was, their, textOf, conflicts); };
    forEachDesignSetting(merge, ours, base, theirs);

    const DistrictRenumbering renumbering = renumberingOf(base.districts, ours.districts, theirs.districts);
    Design renumbered;
    for (const auto& [id, district] : theirs.districts) {
        renumbered.districts.emplace(renumbering[id], district).first->second.copyOf =
            renumbering[district.copyOf];
    }
    for (DistrictId id = 1; id <= kMaxDistricts; ++id) {
        std::optional<District> district = findDistrict(ours, id);
        merge(fmt::format("district {}", id), textOfDistrict, district, findDistrict(base, id),
              findDistrict(renumbered, id));
        ours.districts.erase(id);
        if (district) {
            ours.districts.emplace(id, *district);
        }
    }
    mendDistricts(ours.districts, conflicts);
    mergeTargets(base.targets, ours.targets, theirs.targets, conflicts);
    return renumbering;
}

} // namespace mapkiln
