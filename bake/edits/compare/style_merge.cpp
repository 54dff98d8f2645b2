#include "bake/edits/compare/style_merge.h"

#include "bake/edits/compare/fields.h"
#include "bake/map/styles.h"

#include <numeric>

namespace mapkiln {

namespace {

std::string textOfStyleMeshes(const std::vector<StyleMesh>& meshes) {
    std::vector<std::string> texts;
    for (const StyleMesh& mesh : meshes) {
        texts.push_back(mesh.name.empty() ? fieldText(mesh.model) : mesh.name);
        texts.back() += mesh.weight == 1 ? "" : fmt::format(" (weight {})", mesh.weight);
        texts.back() += mesh.sides ? fmt::format(" (joining {})", toString(*mesh.sides)) : "";
    }
    return fieldText(fmt::to_string(fmt::join(texts, " or ")));
}

/// Calls `visit` with each part's name and the function that describes it, and with that part of each style.
template <typename Visit, typename... Versions>
void forEachStylePart(Visit visit, Versions&... styles) {
    const auto plain = [](const auto& value) { return fieldText(value); };
    const auto turning = [](Turning how) { return kTurnings[static_cast<std::size_t>(how)].name; };
    const auto tint = [](Colour colour) {
        return fmt::format("#{:02x}{:02x}{:02x}", colour.red, colour.green, colour.blue);
    };
    visit("name", plain, styles.name...);
    for (const bool isWall : {true, false}) {
        const std::string side = isWall ? "wall" : "floor";
        visit(side + " meshes", textOfStyleMeshes, styles.surface(isWall).meshes...);
        visit(side + " turning", turning, styles.surface(isWall).turning...);
        visit(side + " tint", tint, styles.surface(isWall).tint...);
    }
    visit("trees", plain, styles.trees...);
    visit("joining word", plain, styles.joins...);
}

void mergeStyle(const Style& base, Style& ours, const Style& theirs, std::vector<std::string>& conflicts) {
    forEachStylePart(
        [&](const std::string& part, auto textOf, auto& value, const auto& was, const auto& their) {
            mergeValue(fmt::format(R"(the {} of the style "{}")", part, base.name), value, was, their, textOf,
                       conflicts);
        },
        ours, base, theirs);
}

void mergeOldStyles(const Styles& base, Styles& ours, const Styles& theirs,
                    std::vector<std::string>& conflicts) {
    for (const auto& [id, was] : base) {
        if (ours.contains(id) && theirs.contains(id)) {
            mergeStyle(was, ours.at(id), theirs.at(id), conflicts);
        } else if (const Styles& keeper = ours.contains(id) ? ours : theirs;
                   keeper.contains(id) && keeper.at(id) != was) {
            conflicts.push_back(
                fmt::format(R"(the style "{}": one side deleted it, and the other changed it)", was.name));
            ours.emplace(id, keeper.at(id));
        } else {
            ours.erase(id);
        }
    }
}

} // namespace

std::vector<std::string> describeStyleChanges(const Styles& old, const Styles& now) {
    std::vector<std::string> lines;
    for (const auto& [id, style] : old) {
        if (!now.contains(id)) {
            lines.push_back(fmt::format(R"(style "{}": removed)", style.name));
        }
    }
    for (const auto& [id, style] : now) {
        if (!old.contains(id)) {
            lines.push_back(fmt::format(R"(style "{}": added)", style.name));
            continue;
        }
        forEachStylePart(
            [&, &name = style.name](const std::string& part, auto textOf, const auto& was, const auto& is) {
                if (was != is) {
                    lines.push_back(fmt::format(R"(the {} of the style "{}": {} -> {})", part, name,
                                                textOf(was), textOf(is)));
                }
            },
            old.at(id), style);
    }
    return lines;
}

StyleRenumbering mergeStyles(const Styles& base, Styles& ours, const Styles& theirs,
                             std::vector<std::string>& conflicts) {
    StyleRenumbering renumbering;
    std::iota(renumbering.begin(), renumbering.end(), kNoStyle);
    mergeOldStyles(base, ours, theirs, conflicts);
    // The id of a deleted style stays free, in case `keepUsedStyles` needs it.
    Styles taken = ours;
    for (const auto& [id, style] : base) {
        taken.try_emplace(id);
    }
    for (const auto& [id, style] : theirs) {
        if (base.contains(id)) {
            continue;
        }
        renumbering[id] = adoptStyle(taken, style).value_or(kNoStyle);
        if (renumbering[id] == kNoStyle) {
            conflicts.push_back(fmt::format(R"(their style "{}": the map has no room for it)", style.name));
        } else {
            ours.emplace(renumbering[id], taken.at(renumbering[id]));
        }
    }
    for (auto& [id, style] : ours) {
        if (styleNamed(ours, style.name) != id) {
            conflicts.push_back(
                fmt::format(R"(the name "{}": each side gave it to another style)", style.name));
            style.name = unusedStyleName(ours, style.name);
        }
    }
    return renumbering;
}

Design withStylesRenumbered(Design design, const StyleRenumbering& renumbering) {
    for (auto& [id, district] : design.districts) {
        district.style = renumbering[district.style];
    }
    return design;
}

void keepUsedStyles(const Styles& base, std::set<StyleId> onCells, const Districts& districts, Styles& merged,
                    std::vector<std::string>& conflicts) {
    for (const auto& [id, district] : districts) {
        onCells.insert(district.style);
    }
    for (auto [id, style] : base) {
        if (onCells.contains(id) && !merged.contains(id)) {
            conflicts.push_back(fmt::format(
                R"(the style "{}": one side deleted it, and the other painted with it)", style.name));
            style.name = unusedStyleName(merged, style.name);
            merged.emplace(id, std::move(style));
        }
    }
}

} // namespace mapkiln
