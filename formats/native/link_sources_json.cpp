#include "formats/native/link_sources_json.h"

#include "formats/import/levels/import_options.h"
#include "formats/io/option_text.h"
#include "formats/native/placement_json.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

/// A link that was edited by hand on Windows must name the same files and levels on every system.
std::string readLinkedPath(const JsonValue& value) {
    std::string path = value.string();
    std::ranges::replace(path, '\\', '/');
    return path;
}

Link::Source readLinkSource(const JsonValue& entry) {
    if (entry.isString()) {
        return {readLinkedPath(entry)};
    }
    entry.allowOnly({"file", "at"});
    const std::vector<JsonValue> at = entry["at"].items(2);
    return {readLinkedPath(entry["file"]), Cell{at[0].integer(-9999, 9999), at[1].integer(-9999, 9999)}};
}

bool isRepeatedOption(std::string_view name) {
    return name == "layer" || name == "rule" || name == "start";
}

bool isSwitchOption(std::string_view name) {
    return name == "wrap" || name == "diagonal";
}

void readOption(const JsonValue& member, std::vector<OptionText>& options) {
    const bool isList = isRepeatedOption(member.key()) && !member.isString();
    for (const JsonValue& value :
         isList ? member.items(member.key() == "rule" ? kRuleLimit : kLayerLimit) : std::vector{member}) {
        const OptionText option(member.key(), isSwitchOption(member.key()) ? "" : value.plainText());
        try {
            ImportOptions().set(option);
        } catch (const UsageError& error) {
            value.fail(error.what());
        }
        if (!isSwitchOption(member.key()) || value.boolean()) {
            options.push_back(option);
        }
    }
}

} // namespace

Link readLink(const JsonValue& object, int version) {
    object.allowOnly({"sources", "with", "warps", "options", "profile_is_guessed"});
    Link link;
    std::ranges::transform(object["sources"].items(kLinkedSourceLimit), std::back_inserter(link.sources),
                           readLinkSource);
    if (link.sources.empty()) {
        object["sources"].fail("a link needs at least one source");
    }
    std::ranges::transform(object.itemsAt("with", kOverlayLimit), std::back_inserter(link.with),
                           readLinkedPath);
    if (const std::optional<JsonValue> warps = object.find("warps")) {
        std::ranges::transform(warps->isString() ? std::vector{*warps} : warps->items(kOverlayLimit),
                               std::back_inserter(link.warpTables), readLinkedPath);
    }
    if (object.find("options")) {
        for (const JsonValue& member : object["options"].members()) {
            readOption(member, link.options);
        }
    }
    // Version 2 let the size of any source choose the profile.
    link.isProfileGuessed =
        object.find("profile_is_guessed")
            ? object["profile_is_guessed"].boolean()
            : version == 2 && std::ranges::none_of(link.options, [](const OptionText& option) {
                  return option.first == "profile" || option.first == "screen";
              });
    return link;
}

std::string writeLink(const Link& link) {
    std::vector<JsonMember> members{
        {"sources", jsonListOf(link.sources, [](const Link::Source& source) {
             return source.at ? jsonLine({{"file", jsonQuoted(source.file)}, {"at", writeCell(*source.at)}})
                              : jsonQuoted(source.file);
         })}};
    if (!link.with.empty()) {
        members.emplace_back("with", jsonListOf(link.with, jsonQuoted));
    }
    if (!link.warpTables.empty()) {
        members.emplace_back("warps", jsonListOf(link.warpTables, jsonQuoted));
    }
    std::vector<std::string> layers;
    std::vector<std::string> starts;
    std::vector<std::string> rules;
    std::vector<JsonMember> options;
    for (const auto& [name, value] : link.options) {
        if (name == "layer" || name == "rule") {
            (name == "layer" ? layers : rules).push_back(jsonQuoted(value));
        } else if (name == "start" && std::ranges::count(link.options, name, &OptionText::first) > 1) {
            starts.push_back(jsonQuoted(value));
        } else {
            options.emplace_back(name, isSwitchOption(name) ? "true" : jsonQuoted(value));
        }
    }
    if (!starts.empty()) {
        options.insert(options.begin(), {"start", fmt::format("[{}]", fmt::join(starts, ", "))});
    }
    if (!layers.empty()) {
        options.insert(options.begin(), {"layer", fmt::format("[{}]", fmt::join(layers, ", "))});
    }
    if (!rules.empty()) {
        options.emplace_back("rule", jsonList(rules));
    }
    members.emplace_back("options", rules.empty() ? jsonLine(options) : jsonObject(options));
    if (link.isProfileGuessed) {
        members.emplace_back("profile_is_guessed", "true");
    }
    return jsonObject(members);
}

} // namespace mapkiln
