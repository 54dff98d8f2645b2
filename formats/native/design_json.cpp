#include "formats/native/design_json.h"

#include "bake/base/wording.h"
#include "bake/map/districts.h"
#include "formats/native/style_json.h"
#include "formats/native/targets_json.h"
#include "formats/native/value_json.h"

#include <fmt/format.h>

#include <set>

namespace mapkiln {

namespace {

Flip readFlipOf(const JsonValue& object) {
    return object.find("flip") ? readChoice(object["flip"], kFlips).flip : Flip::None;
}

double readRealWithin(const JsonValue& value, double min, double max) {
    if (value.real() < min || value.real() > max) {
        value.fail(fmt::format("expected a number from {} to {}, not {}", min, max, value.dump()));
    }
    return value.real();
}

std::vector<ScreenGroup> readLinkedScreens(const JsonValue& root, Size screenCount) {
    std::vector<ScreenGroup> groups;
    std::set<Screen> seen;
    for (const JsonValue& list : root.itemsAt("linked_screens")) {
        ScreenGroup& group = groups.emplace_back();
        for (const JsonValue& entry : list.items()) {
            entry.allowOnly({"at", "flip"});
            const std::vector<JsonValue> at = entry["at"].items(2);
            const Screen screen{at[0].integer(0, screenCount.width - 1),
                                at[1].integer(0, screenCount.height - 1)};
            if (!seen.insert(screen).second) {
                entry.fail(fmt::format("screen {} is linked twice", toString(screen)));
            }
            group.push_back({screen, readFlipOf(entry)});
        }
        if (group.size() < 2) {
            list.fail("a group of linked screens needs at least two");
        }
        std::ranges::sort(group, {}, &LinkedScreen::screen);
    }
    std::ranges::sort(groups, {}, [](const ScreenGroup& group) { return group.front().screen; });
    return groups;
}

DistrictId readDistrictId(const JsonValue& value) {
    return static_cast<DistrictId>(value.integer(1, kMaxDistricts));
}

Districts readDistricts(const JsonValue& root, const Styles& styles) {
    Districts districts;
    for (const JsonValue& entry : root.itemsAt("districts")) {
        entry.allowOnly({"id", "name", "colour", "copy_of", "flip", "style"});
        District district{entry["name"].string(), readHexColour(entry["colour"]),
                          entry.find("copy_of") ? readDistrictId(entry["copy_of"]) : kNoDistrict,
                          readFlipOf(entry)};
        if (const std::optional<JsonValue> style = entry.find("style")) {
            district.style = static_cast<StyleId>(style->integer(1, kMaxStyles));
            requireStyle(*style, district.style, styles);
        }
        if (district.name.empty() || districtNamed(districts, district.name)) {
            entry["name"].fail("each district needs a name of its own");
        }
        if ((district.copyOf == kNoDistrict) != (district.flip == Flip::None)) {
            entry.fail(R"(a copy of a district needs both "copy_of" and a "flip")");
        }
        if (!districts.emplace(readDistrictId(entry["id"]), std::move(district)).second) {
            entry["id"].fail("two districts have this id");
        }
    }
    for (const JsonValue& entry : root.itemsAt("districts")) {
        const DistrictId original = districts.at(readDistrictId(entry["id"])).copyOf;
        if (original != kNoDistrict &&
            (!districts.contains(original) || districts.at(original).copyOf != kNoDistrict)) {
            entry["copy_of"].fail("this must be the id of a district that is not itself a copy");
        }
    }
    return districts;
}

ReferencePicture readReference(const JsonValue& object) {
    object.allowOnly({"file", "at", "scale", "opacity"});
    ReferencePicture picture{object["file"].string()};
    if (picture.file.empty()) {
        object["file"].fail("a reference picture needs a file");
    }
    if (const std::optional<JsonValue> at = object.find("at")) {
        constexpr double kFar = ReferencePicture::kMaxDistance;
        picture.x = readRealWithin(at->items(2)[0], -kFar, kFar);
        picture.y = readRealWithin(at->items(2)[1], -kFar, kFar);
    }
    if (const std::optional<JsonValue> scale = object.find("scale")) {
        picture.scale = readRealWithin(*scale, ReferencePicture::kMinScale, ReferencePicture::kMaxScale);
    }
    if (const std::optional<JsonValue> opacity = object.find("opacity")) {
        picture.opacity = opacity->integer(0, 100);
    }
    return picture;
}

std::string lineWithFlip(std::vector<JsonMember> members, Flip flip) {
    if (flip != Flip::None) {
        members.emplace_back("flip", jsonQuoted(toString(flip)));
    }
    return jsonLine(members);
}

std::string writeScreenGroup(const ScreenGroup& group) {
    return jsonLineOf(group, [](const LinkedScreen& member) {
        return lineWithFlip({{"at", jsonPair(member.screen.column, member.screen.row)}}, member.flip);
    });
}

std::string writeDistrict(const Districts::value_type& entry) {
    const auto& [name, colour, copyOf, flip, style] = entry.second;
    std::vector<JsonMember> members{
        {"id", std::to_string(entry.first)}, {"name", jsonQuoted(name)}, {"colour", writeHexColour(colour)}};
    if (style != kNoStyle) {
        members.emplace_back("style", std::to_string(style));
    }
    if (copyOf != kNoDistrict) {
        members.emplace_back("copy_of", std::to_string(copyOf));
    }
    return lineWithFlip(std::move(members), flip);
}

} // namespace

Design readDesign(const JsonValue& root, Size screenCount, const Styles& styles) {
    if (root["version"].integer() < 3) {
        return {};
    }
    return {root.find("symmetry") ? readChoice(root["symmetry"], kSymmetries).symmetry : Symmetry::None,
            readLinkedScreens(root, screenCount), readDistricts(root, styles),
            root.find("reference") ? readReference(root["reference"]) : ReferencePicture{},
            readTargets(root)};
}

void addDesign(const Design& design, std::vector<JsonMember>& members) {
    if (design.symmetry != Symmetry::None) {
        members.emplace_back("symmetry", jsonQuoted(toString(design.symmetry)));
    }
    if (!design.linkedScreens.empty()) {
        members.emplace_back("linked_screens", jsonListOf(design.linkedScreens, writeScreenGroup));
    }
    if (!design.districts.empty()) {
        members.emplace_back("districts", jsonListOf(design.districts, writeDistrict));
    }
    if (!design.targets.empty()) {
        members.emplace_back("targets", jsonListOf(design.targets, writeTarget));
    }
    if (const ReferencePicture& picture = design.reference; !picture.file.empty()) {
        members.emplace_back("reference", jsonLine({{"file", jsonQuoted(picture.file)},
                                                    {"at", fmt::format("[{}, {}]", picture.x, picture.y)},
                                                    {"scale", fmt::to_string(picture.scale)},
                                                    {"opacity", std::to_string(picture.opacity)}}));
    }
}

} // namespace mapkiln
