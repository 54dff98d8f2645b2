#include "formats/io/json_reader.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <sstream>
#include <utility>
#include <variant>

namespace mapkiln {

using Json = nlohmann::json;

/// Part of a document's `strings`.
struct JsonText {
    std::uint32_t start = 0;
    std::uint32_t length = 0;
};

/// A list or an object. Its descendants directly follow its own node.
struct JsonContents {
    std::uint32_t children = 0;
    std::uint32_t descendants = 0;
};
struct JsonArray : JsonContents {};
struct JsonObject : JsonContents {};

namespace {

/// Counts the values in valid JSON, so that the limit is checked before any is stored. It also turns line
/// ends and tabs between values into spaces, since the library would quote them in an error at eight bytes
/// each.
std::size_t countAndFlatten(std::string& text) {
    std::size_t values = 0;
    bool awaitsValue = true;
    bool isInString = false;
    for (std::size_t at = 0; at < text.size(); ++at) {
        const char character = text[at];
        if (isInString) {
            at += character == '\\' ? 1 : 0;
            isInString = character != '"';
        } else if (character == ' ' || character == '\n' || character == '\r' || character == '\t') {
            text[at] = ' ';
        } else {
            values += awaitsValue && character != ']' && character != '}' ? 1 : 0;
            awaitsValue = character == ',' || character == '[' || character == '{';
            isInString = character == '"';
        }
    }
    return values;
}

} // namespace

/// The library's own tree has no source locations, so its SAX parser builds this one. A large map has
/// millions of nodes, so each takes 32 bytes and owns nothing.
struct JsonValue::Node {
    using Value = std::variant<std::nullptr_t, bool, std::int64_t, std::uint64_t, double, JsonText, JsonArray,
                               JsonObject>;

    Value value;
    SourceLocation location;
    JsonText key;

    template <typename Kind>
    bool is() const {
        return std::holds_alternative<Kind>(value);
    }

    JsonContents contents() const {
        if (is<JsonArray>()) {
            return std::get<JsonArray>(value);
        }
        return is<JsonObject>() ? std::get<JsonObject>(value) : JsonObject{};
    }

    std::optional<double> number() const {
        if (is<std::uint64_t>()) {
            return static_cast<double>(std::get<std::uint64_t>(value));
        }
        if (is<std::int64_t>()) {
            return static_cast<double>(std::get<std::int64_t>(value));
        }
        return is<double>() ? std::optional(std::get<double>(value)) : std::nullopt;
    }

    /// The next node after this one's subtree.
    const Node* next() const { return this + 1 + contents().descendants; }

    void forEachChild(auto visit) const {
        for (const Node *child = this + 1, *end = next(); child != end; child = child->next()) {
            visit(*child);
        }
    }
};

struct JsonValue::Document {
    std::filesystem::path path;
    /// In the file's order, from the root on.
    std::vector<Node> nodes;
    /// Every key and string, end to end.
    std::string strings;
    /// Whole numbers too long for 64 bits, in order of their nodes. A double would round them.
    std::vector<std::pair<std::uint32_t, JsonText>> longNumbers;

    std::string_view operator[](JsonText text) const {
        return std::string_view(strings).substr(text.start, text.length);
    }

    /// Converts a scalar node.
    Json plain(const Node& node) const {
        return std::visit(
            [&]<typename Kind>(const Kind& value) {
                if constexpr (std::is_same_v<Kind, JsonText>) {
                    return Json((*this)[value]);
                } else if constexpr (std::is_base_of_v<JsonContents, Kind>) {
                    return Json();
                } else {
                    return Json(value);
                }
            },
            node.value);
    }

    std::string spelling(const Node& node) const {
        const std::ptrdiff_t index = &node - nodes.data();
        const auto found = std::partition_point(longNumbers.begin(), longNumbers.end(),
                                                [&](const auto& number) { return number.first < index; });
        return found != longNumbers.end() && found->first == index ? std::string((*this)[found->second])
                                                                   : plain(node).dump();
    }

    void dump(const Node& node, std::string& text) const {
        const bool isObject = node.is<JsonObject>();
        if (!isObject && !node.is<JsonArray>()) {
            text += spelling(node);
            return;
        }
        text += isObject ? '{' : '[';
        node.forEachChild([&](const Node& child) {
            text += &child == &node + 1 ? "" : ", ";
            text += isObject ? jsonQuoted((*this)[child.key]) + ": " : "";
            dump(child, text);
        });
        text += isObject ? '}' : ']';
    }
};

class JsonValue::Builder final : public nlohmann::json_sax<Json> {
public:
    Builder(Document& document, std::string_view text, int firstLine)
        : document_(document), text_(text), locations_(text), linesBefore_(firstLine - 1) {}

    void build(const Limit& values) {
        kFileLimit.check(text_.size(), document_.path, locationAt(0));
        std::string flat(text_);
        const std::size_t count = countAndFlatten(flat);
        values.check(count, document_.path, locationAt(0));
        document_.nodes.reserve(count);
        stream_.str(std::move(flat));
        Json::sax_parse(stream_, this);
    }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool string(string_t& value) override { return add(stored(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return open(JsonObject()); }
    bool start_array(std::size_t /*count*/) override { return open(JsonArray()); }
    bool end_object() override { return hasDistinctKeys(close<JsonObject>()); }

    bool number_float(number_float_t value, const string_t& spelling) override {
        if (spelling.find_first_not_of("-0123456789") == std::string::npos) {
            document_.longNumbers.emplace_back(document_.nodes.size(), stored(spelling));
        }
        return add(value);
    }

    bool end_array() override {
        close<JsonArray>();
        return true;
    }

    bool key(string_t& name) override {
        consumeToken();
        key_ = stored(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library's message begins with an error number and a position, and may end by quoting raw bytes.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        throw FileError(document_.path, locationAt(position - 1),
                        fmt::format("not valid JSON: {}", cause.substr(0, 200)));
    }

private:
    struct Open {
        std::size_t node;
        std::uint32_t children;
    };

    SourceLocation locationAt(std::size_t offset) {
        const SourceLocation location = locations_.at(offset);
        return {linesBefore_ + location.line, location.column};
    }

    /// Advances past the token just read, and returns the offset at which it began.
    std::size_t consumeToken() {
        const std::size_t start = text_.find_first_not_of(" \t\r\n,:", consumed_);
        consumed_ = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return start;
    }

    JsonText stored(const std::string& text) {
        document_.strings += text;
        return {static_cast<std::uint32_t>(document_.strings.size() - text.size()),
                static_cast<std::uint32_t>(text.size())};
    }

    bool add(Node::Value value) {
        if (!open_.empty()) {
            ++open_.back().children;
        }
        document_.nodes.push_back({value, locationAt(consumeToken()), std::exchange(key_, {})});
        return true;
    }

    bool open(Node::Value value) {
        add(value);
        kNestingLimit.check(open_.size() + 1, document_.path, document_.nodes.back().location);
        open_.push_back({document_.nodes.size() - 1, 0});
        return true;
    }

    template <typename Kind>
    const Node& close() {
        consumeToken();
        const auto [index, children] = open_.back();
        open_.pop_back();
        Node& node = document_.nodes[index];
        node.value = Kind{{children, static_cast<std::uint32_t>(document_.nodes.size() - index - 1)}};
        return node;
    }

    /// Throws on a duplicate key, and otherwise returns true.
    bool hasDistinctKeys(const Node& object) const {
        std::vector<const Node*> members;
        members.reserve(object.contents().children);
        object.forEachChild([&](const Node& member) { members.push_back(&member); });
        const auto keyOf = [&](const Node* member) { return document_[member->key]; };
        std::stable_sort(members.begin(), members.end(),
                         [&](const Node* a, const Node* b) { return keyOf(a) < keyOf(b); });
        const auto duplicate =
            std::adjacent_find(members.begin(), members.end(),
                               [&](const Node* a, const Node* b) { return keyOf(a) == keyOf(b); });
        if (duplicate != members.end()) {
            throw FileError(document_.path, duplicate[1]->location,
                            fmt::format("the key {} is given twice", jsonQuoted(keyOf(*duplicate))));
        }
        return true;
    }

    Document& document_;
    std::string_view text_;
    LocationFinder locations_;
    int linesBefore_;
    std::istringstream stream_;
    std::size_t consumed_ = 0;
    JsonText key_;
    std::vector<Open> open_;
};

JsonValue JsonValue::parse(std::string_view text, const std::filesystem::path& file, int firstLine,
                           const Limit& values) {
    const auto document = std::make_shared<Document>();
    document->path = file;
    Builder(*document, text, firstLine).build(values);
    return {document, document->nodes.front()};
}

SourceLocation JsonValue::location() const {
    return node_->location;
}

void JsonValue::fail(const std::string& cause) const {
    throw FileError(document_->path, location(), cause);
}

void JsonValue::expect(bool condition, std::string_view wanted) const {
    if (condition) {
        return;
    }
    const std::string name = key().empty() ? "this" : jsonQuoted(key());
    const std::string found = node_->is<JsonArray>() ? fmt::format("a list of {}", node_->contents().children)
                              : isObject()           ? "an object"
                                           : document_->plain(*node_).dump(-1, ' ', true).substr(0, 40);
    fail(fmt::format("{} must be {}, but is {}", name, wanted, found));
}

bool JsonValue::isNull() const {
    return node_->is<std::nullptr_t>();
}

bool JsonValue::isString() const {
    return node_->is<JsonText>();
}

bool JsonValue::isList() const {
    return node_->is<JsonArray>();
}

bool JsonValue::isObject() const {
    return node_->is<JsonObject>();
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    expect(isObject(), "an object");
    for (const Node *child = node_ + 1, *end = node_->next(); child != end; child = child->next()) {
        if ((*document_)[child->key] == key) {
            return JsonValue(document_, *child);
        }
    }
    return std::nullopt;
}

JsonValue JsonValue::operator[](std::string_view key) const {
    const std::optional<JsonValue> value = find(key);
    if (!value) {
        fail(fmt::format("{} is missing from the object that begins here", jsonQuoted(key)));
    }
    return *value;
}

std::vector<JsonValue> JsonValue::children() const {
    std::vector<JsonValue> values;
    values.reserve(node_->contents().children);
    node_->forEachChild([&](const Node& child) { values.push_back({document_, child}); });
    return values;
}

std::vector<JsonValue> JsonValue::members() const {
    expect(isObject(), "an object");
    return children();
}

std::string_view JsonValue::key() const {
    return (*document_)[node_->key];
}

std::vector<std::string> JsonValue::keys() const {
    std::vector<std::string> names;
    for (const JsonValue& member : members()) {
        names.emplace_back(member.key());
    }
    return names;
}

void JsonValue::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const JsonValue& member : members()) {
        if (std::find(known.begin(), known.end(), member.key()) == known.end()) {
            member.fail(fmt::format("unknown key {}; the keys here are {}", jsonQuoted(member.key()),
                                    fmt::join(known.begin(), known.end(), ", ")));
        }
    }
}

std::vector<JsonValue> JsonValue::items() const {
    expect(node_->is<JsonArray>(), "a list");
    return children();
}

std::vector<JsonValue> JsonValue::items(const Limit& limit) const {
    limit.check(node_->contents().children, document_->path, location());
    return items();
}

std::vector<JsonValue> JsonValue::items(std::size_t exactly) const {
    if (!node_->is<JsonArray>() || node_->contents().children != exactly) {
        expect(false, fmt::format("a list of {}", exactly));
    }
    return items();
}

std::int64_t JsonValue::wholeNumber(std::int64_t min, std::int64_t max) const {
    // Some writers have only one kind of number, and spell 3 as 3.0.
    expect(node_->number().has_value(), "a whole number");
    const double number = *node_->number();
    expect(number == std::floor(number), "a whole number");
    if (number < static_cast<double>(min) || number > static_cast<double>(max)) {
        expect(false, fmt::format("from {} to {}", min, max));
    }
    return static_cast<std::int64_t>(number);
}

double JsonValue::real() const {
    expect(node_->number().has_value(), "a number");
    return *node_->number();
}

bool JsonValue::boolean() const {
    expect(node_->is<bool>(), "true or false");
    return std::get<bool>(node_->value);
}

std::string JsonValue::string() const {
    expect(isString(), "a string");
    return std::string((*document_)[std::get<JsonText>(node_->value)]);
}

std::string JsonValue::dump() const {
    std::string text;
    document_->dump(*node_, text);
    return text;
}

std::string jsonQuoted(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace mapkiln
