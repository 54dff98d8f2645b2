#include "formats/native/targets_json.h"

#include "bake/base/wording.h"
#include "bake/map/design.h"
#include "formats/io/json_writer.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

constexpr Limit kTargetLimit{kMaxTargets, "targets"};
constexpr Limit kTargetDistrictLimit{kMaxDistricts, "districts in a target"};

/// In the order of `FigureInput`.
constexpr std::array<std::string_view, 4> kInputKeys{"", "nearest", "steps", "to"};

std::string_view inputKeyOf(const Target& target) {
    return kInputKeys[static_cast<std::size_t>(target.info().input)];
}

void readScope(const JsonValue& value, Target& target) {
    if (value.isList()) {
        target.scope = Scope::Districts;
        for (const JsonValue& name : value.items(kTargetDistrictLimit)) {
            target.districts.push_back(name.string());
        }
    } else if (value.isString() && (value.string() == "world" || value.string() == "starts")) {
        target.scope = value.string() == "world" ? Scope::World : Scope::Starts;
    } else {
        value.fail(
            fmt::format(R"(expected "world", "starts" or a list of districts' names, not {})", value.dump()));
    }
}

void readFigureInput(const JsonValue& entry, Target& target) {
    for (const std::string_view key : kInputKeys) {
        if (key != inputKeyOf(target) && entry.find(key)) {
            entry[key].fail(fmt::format(R"({} takes no "{}")", target.info().name, key));
        }
    }
    switch (target.info().input) {
    case FigureInput::NestCount: target.amount = entry["nearest"].integer(1, Target::kMaxNestCount); break;
    case FigureInput::Distance: target.amount = entry["steps"].integer(0, Target::kMaxSteps); break;
    case FigureInput::District: target.to = entry["to"].string(); break;
    case FigureInput::None: break;
    }
}

std::optional<double> readTargetBound(const std::optional<JsonValue>& value) {
    if (value && (value->real() < 0 || value->real() > Target::kMaxBound)) {
        value->fail(fmt::format("expected a number from 0 to {}, not {}", Target::kMaxBound, value->dump()));
    }
    return value ? std::optional(value->real()) : std::nullopt;
}

Target readTarget(const JsonValue& entry) {
    entry.allowOnly({"figure", "nearest", "steps", "to", "of", "least", "most", "within_percent"});
    const FigureInfo* info = findNamed(kFigureKinds, entry["figure"].string());
    if (info == nullptr) {
        entry["figure"].fail(
            fmt::format("{} is not a figure; use one of {}", entry["figure"].dump(), namesOf(kFigureKinds)));
    }
    Target target{info->figure, info->allows(Scope::World) ? Scope::World : Scope::Starts};
    if (const std::optional<JsonValue> of = entry.find("of")) {
        readScope(*of, target);
    }
    readFigureInput(entry, target);
    target.least = readTargetBound(entry.find("least"));
    target.most = readTargetBound(entry.find("most"));
    if (const std::optional<JsonValue> percent = entry.find("within_percent")) {
        target.withinPercent = percent->integer(0, Target::kMaxPercent);
    }
    if (const std::optional<std::string> reason = whyInvalid(target)) {
        entry.fail(*reason);
    }
    return target;
}

} // namespace

std::vector<Target> readTargets(const JsonValue& root) {
    std::vector<Target> targets;
    for (const JsonValue& entry : root.itemsAt("targets", kTargetLimit)) {
        targets.push_back(readTarget(entry));
    }
    return targets;
}

std::string writeTarget(const Target& target) {
    std::vector<JsonMember> members{{"figure", jsonQuoted(target.info().name)}};
    if (const FigureInput input = target.info().input; input != FigureInput::None) {
        members.emplace_back(inputKeyOf(target), input == FigureInput::District
                                                     ? jsonQuoted(target.to)
                                                     : std::to_string(target.amount));
    }
    if (target.scope == Scope::Districts) {
        members.emplace_back("of", jsonLineOf(target.districts, jsonQuoted));
    } else {
        members.emplace_back("of", jsonQuoted(target.scope == Scope::World ? "world" : "starts"));
    }
    for (const auto& [key, bound] : {std::pair("least", target.least), std::pair("most", target.most)}) {
        if (bound) {
            members.emplace_back(key, fmt::to_string(*bound));
        }
    }
    if (target.withinPercent) {
        members.emplace_back("within_percent", std::to_string(*target.withinPercent));
    }
    return jsonLine(members);
}

} // namespace mapkiln
