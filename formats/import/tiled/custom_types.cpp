#include "formats/import/tiled/custom_types.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cstdint>

namespace mapkiln {

namespace {

std::string textOfValue(const std::optional<TiledNode>& node) {
    if (!node) {
        return "";
    }
    if (node->json() != nullptr) {
        return node->json()->isNull() ? "" : node->json()->plainText();
    }
    // A value of several lines is the element's text, and an object type's value is its default.
    return node->text("value").value_or(node->text("default").value_or(node->element().text().get()));
}

std::vector<TiledNode> propertyEntriesOf(const TiledNode& owner) {
    const std::optional<TiledNode> list = owner.json() == nullptr ? owner.child("properties") : std::nullopt;
    return list.value_or(owner).children("property", "properties", kTiledPartLimit);
}

std::vector<TiledNode> itemsOfList(const TiledNode& list) {
    std::vector<TiledNode> items =
        list.json() == nullptr ? list.children("item", "", kTiledPartLimit) : std::vector<TiledNode>{};
    for (const JsonValue& item :
         list.json() == nullptr ? std::vector<JsonValue>{} : list.json()->items(kTiledPartLimit)) {
        items.push_back(list.with(item));
    }
    return items;
}

} // namespace

/// Turns nested values into flat properties. A list of class values gives a list for each member.
class CustomTypes::Flattener {
public:
    explicit Flattener(CustomTypes& types) : types_(types) {}

    SourceProperties flatten(const Members& members) && {
        for (const auto& [name, value] : members) {
            add(name, value, {});
        }
        for (const auto& [name, texts] : lists_) {
            properties_[name].value = listValue(texts);
        }
        return std::move(properties_);
    }

private:
    struct Nesting {
        int depth = 0;
        bool isInList = false;
    };

    void add(const std::string& name, const Value& value, Nesting nesting) {
        // Even an empty list keeps its name twice.
        countBytes(2 * name.size(), value);
        if (!value.node) {
            addText(name, "", value, nesting);
            return;
        }
        kPropertyValueLimit.check(++types_.valueCount_, value.node->file(), value.location);
        if (nesting.depth > kNestingLimit.max) {
            value.node->fail(fmt::format("this is over the limit of {} {}; does a class contain itself?",
                                         kNestingLimit.max, kNestingLimit.of));
        }
        const JsonValue* json = value.node->json();
        if (value.type == "list" || (value.type.empty() && json != nullptr && json->isList())) {
            lists_[name];
            properties_[name].location = value.location;
            for (const TiledNode& item : itemsOfList(*value.node)) {
                add(name, valueOf(item), {nesting.depth + 1, true});
            }
        } else if (json != nullptr ? json->isObject() : value.type == "class") {
            addMembers(name, value, {nesting.depth + 1, nesting.isInList});
        } else if (const auto type = types_.enums_.find(value.customType); type != types_.enums_.end()) {
            addEnum(name, type->second, value, nesting);
        } else {
            addPlain(name, value, nesting);
        }
    }

    /// Tiled writes only the members that are set, and in JSON not their types. The class has the rest.
    void addMembers(const std::string& name, const Value& value, Nesting nesting) {
        const Class* type = types_.findClass(value.customType, "property");
        Members members = type != nullptr ? type->members : Members{};
        if (const JsonValue* json = value.node->json()) {
            for (const JsonValue& written : json->members()) {
                Value& member = members[std::string(written.key())];
                member.node = value.node->with(written);
                member.location = written.location();
            }
        } else {
            Members written = membersOf(propertyEntriesOf(*value.node));
            written.merge(members);
            members = std::move(written);
        }
        // The copy of the members lives until the last of them is added.
        for (const auto& [member, memberValue] : members) {
            countBytes(sizeof(Value) + member.size() + memberValue.type.size() +
                           memberValue.customType.size(),
                       value);
        }
        for (const auto& [member, memberValue] : members) {
            kPropertyNameLimit.check(name.size() + 1 + member.size(), value.node->file(), value.location);
            add(fmt::format("{}.{}", name, member), memberValue, nesting);
        }
    }

    void addEnum(const std::string& name, const Enum& type, const Value& value, Nesting nesting) {
        const std::string stored = textOfValue(value.node);
        const std::vector<std::string> names = namesIn(stored, type);
        for (const std::string& text : names) {
            addText(name, text, value, {nesting.depth, nesting.isInList || names.size() > 1});
        }
        properties_[name].stored = nesting.isInList ? "" : stored;
    }

    /// A number is an index among the enum's names, or for flags a bit for each name.
    static std::vector<std::string> namesIn(const std::string& stored, const Enum& type) {
        const std::optional<std::uint32_t> number =
            type.isStoredAsNumber ? numberIn<std::uint32_t>(stored) : std::nullopt;
        if (!type.areFlags) {
            return {number && *number < type.names.size() ? type.names[*number] : stored};
        }
        std::vector<std::string> names;
        for (std::uint32_t bit = 0; number && bit < 32; ++bit) {
            if ((*number >> bit & 1U) != 0) {
                names.push_back(bit < type.names.size() ? type.names[bit] : std::to_string(1U << bit));
            }
        }
        if (!number && std::cmp_less(std::ranges::count(stored, ','), kTiledPartLimit.max)) {
            for (const TextSpan& flag : split({stored, {}}, ',')) {
                names.emplace_back(flag.text);
            }
        }
        return names;
    }

    void addPlain(const std::string& name, const Value& value, Nesting nesting) {
        const std::string text = textOfValue(value.node);
        // Tiled writes a reference to nothing as 0.
        if (value.type == "object" && text == "0") {
            addText(name, "", value, nesting);
            properties_[name].stored = text;
            return;
        }
        addText(name, text, value, nesting);
        if (value.type == "object" && !text.empty()) {
            properties_[name].targets.emplace_back(ObjectReference{text});
        } else if (value.type == "file" && !text.empty()) {
            countBytes(32 * (text.size() + value.node->file().native().size()), value);
            properties_[name].targets.emplace_back(value.node->beside(text));
        }
    }

    void addText(const std::string& name, const std::string& text, const Value& value, Nesting nesting) {
        countBytes(sizeof(SourceProperty) + text.size(), value);
        SourceProperty& property = properties_[name];
        property.location = value.location;
        if (!nesting.isInList) {
            property.value = text;
        } else if (!text.empty()) {
            lists_[name].push_back(text);
        }
    }

    void countBytes(std::size_t bytes, const Value& value) {
        bytes_ += bytes;
        if (value.node) {
            kObjectBytesLimit.check(bytes_, value.node->file(), value.location);
        }
    }

    CustomTypes& types_;
    SourceProperties properties_;
    std::map<std::string, std::vector<std::string>> lists_;
    std::size_t bytes_ = 0;
};

CustomTypes::Value CustomTypes::valueOf(const TiledNode& entry) {
    if (entry.json() != nullptr && !entry.json()->isObject()) {
        return {"", "", entry, entry.location()};
    }
    // Maps spell the key one way, and projects the other.
    return {entry.text("type").value_or(""),
            entry.text("propertytype").value_or(entry.text("propertyType").value_or("")),
            entry.json() != nullptr ? entry.child("value") : entry, entry.location()};
}

CustomTypes::Members CustomTypes::membersOf(const std::vector<TiledNode>& entries) {
    Members members;
    for (const TiledNode& entry : entries) {
        members.insert_or_assign(entry.text("name").value_or(""), valueOf(entry));
    }
    return members;
}

void CustomTypes::addProject(const TiledNode& project) {
    const auto textsAt = [](const TiledNode& type, const char* key) {
        std::vector<std::string> texts;
        for (const TiledNode& item : type.children("", key, kTiledPartLimit)) {
            texts.push_back(item.json()->plainText());
        }
        return texts;
    };
    std::size_t memberCount = 0;
    for (const TiledNode& type : project.children("", "propertyTypes", kLayerLimit)) {
        const std::string name = type.text("name").value_or("");
        if (name.empty()) {
            continue;
        }
        if (type.text("type") == "class") {
            const std::vector<std::string> uses = textsAt(type, "useAs");
            const std::vector<TiledNode> members = type.children("", "members", kTiledPartLimit);
            kTiledPartLimit.check(memberCount += members.size() + uses.size(), type.file(), type.location());
            classes_.emplace(name, Class{type.file(), membersOf(members), {uses.begin(), uses.end()}});
        } else {
            Enum values{textsAt(type, "values"), type.text("storageType") == "int",
                        type.flag("valuesAsFlags", false)};
            kTiledPartLimit.check(memberCount += values.names.size(), type.file(), type.location());
            enums_.emplace(name, std::move(values));
        }
    }
}

void CustomTypes::addObjectTypes(const SourceFile& file) {
    const bool isJson = TextSpan{file.text(), {}}.trimmed(" \t\r\n").text.starts_with('[');
    const std::vector<TiledNode> types =
        isJson ? itemsOfList(TiledNode::parseJson(file))
               : TiledNode::parseXml(file).children("objecttype", "", kLayerLimit);
    kLayerLimit.check(types.size(), file.path);
    std::size_t memberCount = 0;
    for (const TiledNode& type : types) {
        const std::vector<TiledNode> members = propertyEntriesOf(type);
        kTiledPartLimit.check(memberCount += members.size(), file.path, type.location());
        classes_.emplace(type.text("name").value_or(""),
                         Class{file.path, membersOf(members), {"object", "tile"}});
    }
}

CustomTypes::Class* CustomTypes::findClass(const std::string& name, const std::string& use) {
    const auto [first, last] = classes_.equal_range(name);
    const auto found = std::find_if(first, last, [&](const auto& entry) {
        return entry.second.uses.empty() || entry.second.uses.contains(use);
    });
    if (found != last) {
        return &found->second;
    }
    // A value keeps its class after the class is taken off the list for new properties.
    return use == "property" && first != last ? &first->second : nullptr;
}

SourceProperties CustomTypes::propertiesOf(const TiledNode& owner) {
    const std::optional<TiledNode> list = owner.child("properties");
    if (!list) {
        return {};
    }
    if (list->json() != nullptr && list->json()->isObject()) {
        return keyedProperties(*list, owner.child("propertytypes"));
    }
    return Flattener(*this).flatten(membersOf(propertyEntriesOf(owner)));
}

SourceProperties CustomTypes::keyedProperties(const TiledNode& values,
                                              const std::optional<TiledNode>& types) {
    Members members;
    for (const JsonValue& value : values.json()->members()) {
        kTiledPartLimit.check(members.size() + 1, values.file(), value.location());
        members[std::string(value.key())] = {"", "", values.with(value), value.location()};
    }
    for (const JsonValue& type : types ? types->json()->members() : std::vector<JsonValue>{}) {
        if (const auto member = members.find(std::string(type.key())); member != members.end()) {
            member->second.type = type.plainText();
        }
    }
    return Flattener(*this).flatten(members);
}

const SourceProperties* CustomTypes::defaultsOf(const std::string& name, const std::string& use) {
    Class* type = name.empty() ? nullptr : findClass(name, use);
    if (type == nullptr) {
        return nullptr;
    }
    if (!type->defaults) {
        type->defaults = Flattener(*this).flatten(type->members);
        kObjectBytesLimit.check(defaultBytes_ += bytesOf(*type->defaults), type->file);
    }
    return &*type->defaults;
}

void inherit(SourceProperties& own, const SourceProperties* inherited) {
    if (inherited != nullptr) {
        own.insert(inherited->begin(), inherited->end());
    }
}

} // namespace mapkiln
