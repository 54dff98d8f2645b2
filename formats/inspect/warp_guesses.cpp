#include "formats/inspect/warp_guesses.h"

#include "formats/import/levels/plain_names.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cctype>

namespace mapkiln {

namespace {

/// Each bounds the number of rules that are tried.
constexpr std::size_t kMostFieldsTried = 12;
constexpr std::size_t kMostMapFieldsTried = 2;
constexpr std::size_t kMostArrivalsTried = 6;

constexpr std::string_view kWordSeparators = " ,;:|#@()'\"";
constexpr std::string_view kAxes = "xX";

std::vector<std::string> commonestFirst(const std::map<std::string, int>& counts, std::size_t most) {
    std::vector<std::string> keys;
    std::ranges::transform(counts, std::back_inserter(keys), [](const auto& entry) { return entry.first; });
    std::ranges::stable_sort(keys, std::greater<>(), [&](const std::string& key) { return counts.at(key); });
    keys.resize(std::min(keys.size(), most));
    return keys;
}

/// Whether `@NAME` can be written as it is.
bool isPlainField(const std::string& name) {
    return !name.empty() && quotedForRule(name) == name;
}

std::vector<std::string> commonFieldsOf(const ObjectKind& kind) {
    std::map<std::string, int> counts;
    for (const PlacedObject* object : kind.objects) {
        for (const auto& [name, property] : object->properties) {
            if (!property.value.empty() && isPlainField(name)) {
                ++counts[name];
            }
        }
    }
    return commonestFirst(counts, kMostFieldsTried);
}

/// Any small number is some object's id, and so is no evidence.
bool holdsNames(const ObjectKind& kind, const std::string& field) {
    return std::ranges::any_of(kind.objects, [&](const PlacedObject* object) {
        const std::string value = fieldOf(*object, field);
        return !value.empty() && !numberIn<double>(value);
    });
}

/// ", x=@dest_x, y=@dest_y" for each two fields whose names differ only so.
std::vector<std::string> coordinatesAmong(const std::vector<std::string>& fields) {
    std::vector<std::string> pairs;
    for (const std::string& x : fields) {
        for (std::size_t at = x.find_first_of(kAxes); at != std::string::npos;
             at = x.find_first_of(kAxes, at + 1)) {
            std::string y = x;
            ++y[at];
            if (std::ranges::count(fields, y) > 0) {
                pairs.push_back(fmt::format(", x=@{}, y=@{}", x, y));
            }
        }
    }
    return pairs;
}

std::string andTest(const std::string& selector, const std::string& test) {
    return selector + (cutAt(selector, " with ").second ? " and " : " with ") + test;
}

/// "act*" for "act20", since numbered fields are the lines of a script.
std::string familyOf(const std::string& field) {
    const std::string stem = field.substr(0, field.find_last_not_of("0123456789") + 1);
    return stem != field && !stem.empty() ? stem + '*' : field;
}

std::string escapedForRegex(std::string_view text) {
    std::string escaped;
    for (const char character : text) {
        escaped.append(std::string_view(R"(\/^$.|?*+()[]{})").find(character) != std::string::npos ? "\\"
                                                                                                   : "") +=
            character;
    }
    return escaped;
}

std::vector<std::string_view> wordsOf(std::string_view text) {
    std::vector<std::string_view> words;
    for (std::size_t start = text.find_first_not_of(kWordSeparators); start != std::string_view::npos;
         start = text.find_first_not_of(kWordSeparators, start + words.back().size())) {
        words.push_back(text.substr(start, text.find_first_of(kWordSeparators, start) - start));
    }
    return words;
}

/// The part of a rule from the pattern on, for a text whose word `map` names a map. Empty if no end stands
/// beside that word.
std::string readingOfText(std::string_view text, std::span<const std::string_view> words, std::size_t map) {
    const auto areNumbers = [&](std::size_t first) {
        return first + 1 < words.size() && numberIn<double>(words[first]) &&
               numberIn<double>(words[first + 1]);
    };
    const auto pattern = [&](std::size_t first, std::size_t count) {
        std::string expression = '^' + escapedForRegex(text.substr(0, words[first].data() - text.data()));
        std::string between;
        for (std::size_t nth = first; nth < first + count; ++nth) {
            // The last word ends where the word before it did.
            const char* end = words[nth].data() + words[nth].size();
            between = nth + 1 < first + count ? std::string(end, words[nth + 1].data()) : between;
            const char stop = end != text.data() + text.size() ? *end : between.front();
            expression +=
                fmt::format("([^{}]*){}", stop, nth + 1 < first + count ? escapedForRegex(between) : "");
        }
        return '/' + expression + '/';
    };
    if (areNumbers(map + 1)) {
        return pattern(map, 3) + " is warp, map=$1, x=$2, y=$3";
    }
    if (map >= 2 && areNumbers(map - 2)) {
        return pattern(map - 2, 3) + " is warp, map=$3, x=$1, y=$2";
    }
    return map + 1 < words.size() ? pattern(map, 2) + " is warp, map=$1, to=$2" : "";
}

} // namespace

WarpGuesser::WarpGuesser(const BareGrid& grid) : grid_(grid), finder_(grid.source) {
    sortIntoKinds();
    findArrivalsByOrigin();
}

bool WarpGuesser::namesMap(const std::string& text, const PlacedObject& holder) {
    constexpr std::size_t kLongestName = 200;
    return !text.empty() && text.size() <= kLongestName &&
           !finder_.named(text, grid_.source.origins[holder.part].file.parent_path()).empty();
}

/// A type or a name that is a map's says where the object leads, and so its name or layer says what it is.
void WarpGuesser::sortIntoKinds() {
    std::set<std::string> namesOfMapTypes;
    for (const PlacedObject& object : grid_.objects) {
        if (mentionsWarp(object.name) && !mentionsWarp(object.type) && namesMap(object.type, object)) {
            namesOfMapTypes.insert(object.name);
        }
    }
    std::map<std::string, std::size_t> indices;
    for (const PlacedObject& object : grid_.objects) {
        if (object.tileRule || object.isWall) {
            continue;
        }
        ObjectKind kind{quotedForRule(selectorOf(object)), mentionsWarp(selectorOf(object))};
        if (namesOfMapTypes.contains(object.name)) {
            kind = {"* with .name=" + quotedForRule(object.name), true};
        } else if (object.type.empty() && mentionsWarp(object.layer)) {
            kind = {"* in " + quotedForRule(object.layer), true};
        }
        const auto [index, isNew] = indices.try_emplace(kind.selector, kinds_.size());
        (isNew ? kinds_.emplace_back(std::move(kind)) : kinds_[index->second]).objects.push_back(&object);
    }
    std::ranges::stable_sort(kinds_, std::greater<>(), [](const ObjectKind& kind) {
        return std::tuple(!kind.objects.front()->isEdge, kind.isCalledWarp, kind.objects.size());
    });
}

std::vector<std::string> WarpGuesser::fieldsNamingMaps(const ObjectKind& kind) {
    std::vector<std::string> fields = commonFieldsOf(kind);
    fields.insert(fields.end(), {".name", ".type"});
    std::map<std::string, int> counts;
    for (const std::string& field : fields) {
        for (const PlacedObject* object : kind.objects) {
            // The object "Exit" in the level "Exit" leads nowhere.
            if (const std::string value = fieldOf(*object, field);
                namesMap(value, *object) && !(field.starts_with('.') && value == object->map)) {
                ++counts[field];
            }
        }
    }
    return commonestFirst(counts, kMostMapFieldsTried);
}

/// A marker of its own is a likelier arrival than the warp that leads back.
void WarpGuesser::findArrivalsByOrigin() {
    for (const bool takesWarps : {false, true}) {
        for (std::size_t taken = 0; const ObjectKind& kind : kinds_) {
            if (kind.isCalledWarp != takesWarps || kind.objects.front()->isEdge ||
                taken >= kMostArrivalsTried) {
                continue;
            }
            for (const std::string& field : fieldsNamingMaps(kind)) {
                arrivalsByOrigin_.push_back(andTest(kind.selector, field + "=@.map"));
                ++taken;
            }
        }
    }
}

std::vector<std::string> WarpGuesser::rulesForEdge(const ObjectKind& kind) {
    const Compass side = kCompassOrder[std::ranges::find(kEdgeTypes, kind.selector) - kEdgeTypes.begin()];
    std::vector<std::string> rules;
    for (const std::string& field : commonFieldsOf(kind)) {
        if (sideMentionedIn(field) == side) {
            rules.push_back(fmt::format("{} is warp, map=@{}, at={}, offset=0, optional=true", kind.selector,
                                        field, kEdgeTypes[number(opposite(side))]));
        }
    }
    return rules;
}

/// An object that is not called a warp only holds a script, which may not run. So the warp is optional.
std::vector<std::string> WarpGuesser::rulesForOneString(const ObjectKind& kind) {
    constexpr std::size_t kMostWords = 8;
    std::map<std::string, int> counts;
    for (const PlacedObject* object : kind.objects) {
        for (const auto& [name, property] : object->properties) {
            const std::string_view text = property.value;
            const std::vector<std::string_view> words = wordsOf(text);
            if (words.size() < 2 || words.size() > kMostWords || !isPlainField(name) ||
                !(kind.isCalledWarp || mentionsWarp(name) || mentionsWarp(words.front()))) {
                continue;
            }
            const auto map = std::ranges::find_if(
                words, [&](std::string_view word) { return namesMap(std::string(word), *object); });
            if (const std::string reading =
                    map != words.end() ? readingOfText(text, words, map - words.begin()) : "";
                !reading.empty()) {
                ++counts[andTest(kind.selector, familyOf(name) + '=' + reading)];
            }
        }
    }
    std::vector<std::string> rules;
    const std::string_view optional = kind.isCalledWarp ? "" : ", optional=true";
    for (const std::string& rule : commonestFirst(counts, kMostMapFieldsTried)) {
        rules.push_back(rule + std::string(optional));
        if (rule.find(", x=$") != std::string::npos) {
            rules.push_back(fmt::format("{}{}{}", rule, kInPixels, optional));
        }
    }
    return rules;
}

std::vector<std::string> WarpGuesser::rulesFor(const ObjectKind& kind) {
    if (kind.objects.front()->isEdge) {
        return rulesForEdge(kind);
    }
    std::vector<std::string> fields = commonFieldsOf(kind);
    const std::vector<std::string> pairs = coordinatesAmong(fields);
    std::vector<std::string> rules = rulesForOneString(kind);
    std::vector<std::string> maps = fieldsNamingMaps(kind);
    const auto addForEachMap = [&](const std::string& selector, const std::string& end) {
        for (const std::string& map : maps) {
            if (!end.ends_with("to=@" + map)) {
                rules.push_back(fmt::format("{} is warp, map=@{}{}", selector, map, end));
            }
        }
    };
    for (const std::string_view unit : {std::string_view(), kInPixels}) {
        for (const std::string& pair : pairs) {
            addForEachMap(kind.selector, pair + std::string(unit));
        }
    }
    // A small coordinate would also pass for an object's id or index.
    std::erase_if(fields, [&](const std::string& field) {
        return std::ranges::any_of(pairs, [&](const std::string& pair) {
            return pair.starts_with(", x=@" + field + ',') || pair.ends_with("y=@" + field);
        });
    });
    if (!kind.isCalledWarp) {
        // A monster or a sign may share a map's name by chance.
        std::erase_if(maps, [](const std::string& field) { return field.starts_with('.'); });
        for (const std::string& field : fields) {
            if (holdsNames(kind, field)) {
                addForEachMap(kind.selector, ", to=@" + field);
            }
        }
        return rules;
    }
    for (const std::string& field : fields) {
        addForEachMap(andTest(kind.selector, field + R"(=/^(-?\d+)[ ,;]+(-?\d+)$/)"), ", x=$1, y=$2");
    }
    for (const std::string& field : fields) {
        addForEachMap(kind.selector, ", to=@" + field);
    }
    // Two ends of a stair may share a name. A name that all the warps have tells none apart.
    const auto hasFirstName = [&](const PlacedObject* object) {
        return object->name == kind.objects.front()->name;
    };
    if (!std::ranges::all_of(kind.objects, hasFirstName)) {
        addForEachMap(kind.selector, ", to=@.name");
    }
    for (const std::string& field : fields) {
        addForEachMap(kind.selector, ", at=" + andTest(kind.selector, ".index=@" + field));
    }
    addForEachMap(kind.selector, ", at=* with .name=@.map");
    for (const std::string& arrival : arrivalsByOrigin_) {
        addForEachMap(kind.selector, ", at=" + arrival);
    }
    return rules;
}

} // namespace mapkiln
