#include "formats/import/levels/import_options.h"

#include "formats/io/limits.h"
#include "formats/io/option_text.h"

#include <fmt/format.h>

#include <string_view>

namespace mapkiln {

namespace {

constexpr std::string_view kNoScreens = "none";

WallValues parseWalls(const std::string& text) {
    const std::optional<WallValues> walls = WallValues::parse(text);
    if (!walls) {
        throw UsageError(fmt::format(
            "--walls takes numbers and ranges, such as 1,5-9 or SET:1,5-9, or names, not '{}'", text));
    }
    return *walls;
}

Tile parseGaps(const std::string& text) {
    if (text != "wall" && text != "open") {
        throw UsageError(fmt::format("--gaps takes wall or open, not '{}'", text));
    }
    return text == "wall" ? Tile::Wall : Tile::Open;
}

} // namespace

void ImportOptions::set(const OptionText& option) {
    const auto& [name, value] = option;
    if (name == "profile") {
        profile = parseProfile(value);
    } else if (name == "screen") {
        isOneSpace = value == kNoScreens;
        screenSize = isOneSpace ? std::nullopt : std::optional(parseSize(value, "--screen"));
    } else if (name == "wrap") {
        wraps = true;
    } else if (name == "layer") {
        layers.push_back(value);
    } else if (name == "rule") {
        if (std::ssize(rules) == kRuleLimit.max) {
            throw UsageError(fmt::format("there may be at most {} rules", kRuleLimit.max));
        }
        rules.push_back(ImportRule::parse(value));
    } else if (name == "walls") {
        walls = parseWalls(value);
    } else if (name == "start") {
        if (std::ssize(starts) == kStartLimit.max) {
            throw UsageError(fmt::format("there may be at most {} starts", kStartLimit.max));
        }
        starts.push_back(value);
    } else if (name == "diagonal") {
        hasDiagonals = true;
    } else if (name == "gaps") {
        gaps = parseGaps(value);
    } else if (name == "world") {
        world = value;
    } else if (name == "depth") {
        takesAllDepths = value == "all";
        depth = takesAllDepths ? 0 : parseNumber(value, "--depth", -9999, 9999);
    } else {
        throw UsageError(fmt::format("there is no import option '{}'", name));
    }
}

std::vector<OptionText> ImportOptions::texts() const {
    std::vector<OptionText> options;
    const auto add = [&](bool isSet, const char* name, std::string_view value) {
        if (isSet) {
            options.emplace_back(name, value);
        }
    };
    for (const std::string& layer : layers) {
        add(true, "layer", layer);
    }
    add(walls.has_value(), "walls", walls ? walls->text() : "");
    for (const std::string& start : starts) {
        add(true, "start", start);
    }
    add(profile.has_value(), "profile", profile.value_or(kRooms).name);
    add(screenSize || isOneSpace, "screen", screenSize ? toString(*screenSize) : std::string(kNoScreens));
    add(wraps, "wrap", "");
    add(hasDiagonals, "diagonal", "");
    add(gaps.has_value(), "gaps", gaps == Tile::Open ? "open" : "wall");
    add(world.has_value(), "world", world.value_or(""));
    add(depth.has_value(), "depth", takesAllDepths ? "all" : std::to_string(depth.value_or(0)));
    for (const ImportRule& rule : rules) {
        add(true, "rule", rule.text);
    }
    return options;
}

ImportOptions ImportOptions::orElse(const Profile& own, const Geometry& geometry) const {
    const bool hasShape = screenSize || isOneSpace;
    ImportOptions wanted = *this;
    wanted.hasDiagonals = hasDiagonals || geometry.hasDiagonals;
    wanted.profile = profile.value_or(hasShape ? kRooms : own);
    if (!hasShape) {
        wanted.isOneSpace = !geometry.hasScreens();
        wanted.screenSize = wanted.isOneSpace ? std::nullopt : std::optional(geometry.screenSize);
        wanted.wraps = wraps || geometry.wraps;
    }
    return wanted;
}

std::string shellQuoted(const std::string& word) {
    if (word.find_first_not_of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.,:/") ==
        std::string::npos) {
        return word;
    }
    std::string text = "'";
    for (const char character : word) {
        text += character == '\'' ? std::string(R"('\'')") : std::string(1, character);
    }
    return text + "'";
}

std::string commandLineOf(const std::vector<OptionText>& options) {
    std::string line;
    for (const auto& [name, value] : options) {
        line += fmt::format("{}--{}{}", line.empty() ? "" : " ", name,
                            value.empty() ? "" : " " + shellQuoted(value));
    }
    return line;
}

} // namespace mapkiln
