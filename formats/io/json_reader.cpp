#include "formats/io/json_reader.h"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include <cmath>
#include <set>
#include <sstream>

namespace mapkiln {

using Json = nlohmann::json;

/// The library's own tree forgets where each value stood, so its parser builds this one.
struct JsonValue::Node {
    /// A plain value, or an empty array or object that stands for its kind.
    Json value = Json::object();
    std::size_t offset = 0;
    std::string key;
    std::vector<Node> children;

    std::string dump() const {
        if (!value.is_structured()) {
            return value.dump();
        }
        std::string text;
        for (const Node& child : children) {
            text.append(text.empty() ? "" : ", ");
            text.append(value.is_object() ? jsonQuoted(child.key) + ": " : "").append(child.dump());
        }
        return value.is_object() ? fmt::format("{{{}}}", text) : fmt::format("[{}]", text);
    }
};

struct JsonValue::Document {
    std::filesystem::path path;
    std::string text;
    int linesBefore = 0;
    std::vector<std::size_t> lineStarts{0};
    Node root;
};

class JsonValue::Builder final : public nlohmann::json_sax<Json> {
public:
    explicit Builder(Document& document) : document_(document), stream_(document.text) {}

    void build() { Json::sax_parse(stream_, this); }

    bool null() override { return add(nullptr); }
    bool boolean(bool value) override { return add(value); }
    bool number_integer(number_integer_t value) override { return add(value); }
    bool number_unsigned(number_unsigned_t value) override { return add(value); }
    bool number_float(number_float_t value, const string_t& /*spelling*/) override { return add(value); }
    bool string(string_t& value) override { return add(std::move(value)); }
    bool binary(binary_t& /*value*/) override { return false; }
    bool start_object(std::size_t /*count*/) override { return add(Json::object()); }
    bool start_array(std::size_t /*count*/) override { return add(Json::array()); }
    bool end_object() override { return close(); }
    bool end_array() override { return close(); }

    bool key(string_t& name) override {
        const std::size_t offset = passToken();
        if (!open_.back().keys.insert(name).second) {
            fail(offset, fmt::format("the key {} is given twice", jsonQuoted(name)));
        }
        key_ = std::move(name);
        return true;
    }

    bool parse_error(std::size_t position, const std::string& /*token*/,
                     const Json::exception& error) override {
        // The library begins with its own error number and place, and may end by quoting raw bytes.
        std::string_view cause = error.what();
        cause = cause.substr(0, cause.find("; last read"));
        const std::size_t dash = cause.find(" - ");
        cause.remove_prefix(dash != std::string_view::npos ? dash + 3 : cause.find("] ") + 2);
        fail(position - 1, fmt::format("not valid JSON: {}", cause));
    }

private:
    static constexpr std::size_t kMaxDepth = 100;

    struct Open {
        Node* node;
        std::set<std::string> keys;
    };

    [[noreturn]] void fail(std::size_t offset, const std::string& cause) const {
        const Place place = placeOf(document_.text, offset);
        throw FileError(document_.path, {document_.linesBefore + place.line, place.column}, cause);
    }

    /// Where the token that was just read began.
    std::size_t passToken() {
        const std::size_t start = document_.text.find_first_not_of(" \t\r\n,:", passed_);
        passed_ = static_cast<std::size_t>(stream_.rdbuf()->pubseekoff(0, std::ios::cur, std::ios::in));
        return start;
    }

    bool add(Json value) {
        Node& node = open_.empty() ? document_.root : open_.back().node->children.emplace_back();
        node = {std::move(value), passToken(), std::exchange(key_, {}), {}};
        if (node.value.is_structured()) {
            if (open_.size() == kMaxDepth) {
                fail(node.offset, fmt::format("values are nested past the limit of {} deep", kMaxDepth));
            }
            open_.push_back({&node, {}});
        }
        return true;
    }

    bool close() {
        passToken();
        open_.pop_back();
        return true;
    }

    Document& document_;
    std::istringstream stream_;
    std::size_t passed_ = 0;
    std::string key_;
    std::vector<Open> open_;
};

JsonValue JsonValue::parse(const SourceFile& file, int firstLine) {
    const auto document = std::make_shared<Document>();
    document->path = file.path;
    document->linesBefore = firstLine - 1;
    document->text = file.text();
    for (std::size_t offset = 0; offset < document->text.size(); ++offset) {
        if (document->text[offset] == '\n') {
            document->lineStarts.push_back(offset + 1);
        }
    }
    Builder(*document).build();
    return {document, document->root};
}

Place JsonValue::place() const {
    const std::vector<std::size_t>& starts = document_->lineStarts;
    const auto next = std::upper_bound(starts.begin(), starts.end(), node_->offset);
    return {document_->linesBefore + static_cast<int>(next - starts.begin()),
            static_cast<int>(node_->offset - *(next - 1)) + 1};
}

void JsonValue::fail(const std::string& cause) const {
    throw FileError(document_->path, place(), cause);
}

void JsonValue::expect(bool isSo, std::string_view wanted) const {
    if (isSo) {
        return;
    }
    const Json& value = node_->value;
    const std::string name = node_->key.empty() ? "this" : jsonQuoted(node_->key);
    const std::string found = value.is_array()    ? fmt::format("a list of {}", node_->children.size())
                              : value.is_object() ? "an object"
                                                  : value.dump(-1, ' ', true).substr(0, 40);
    fail(fmt::format("{} must be {}, but is {}", name, wanted, found));
}

bool JsonValue::isNull() const {
    return node_->value.is_null();
}

bool JsonValue::isString() const {
    return node_->value.is_string();
}

bool JsonValue::isObject() const {
    return node_->value.is_object();
}

std::optional<JsonValue> JsonValue::find(std::string_view key) const {
    expect(isObject(), "an object");
    for (const Node& child : node_->children) {
        if (child.key == key) {
            return JsonValue(document_, child);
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

std::vector<std::string> JsonValue::keys() const {
    expect(isObject(), "an object");
    std::vector<std::string> names;
    for (const Node& child : node_->children) {
        names.push_back(child.key);
    }
    return names;
}

void JsonValue::allowOnly(std::initializer_list<std::string_view> known) const {
    for (const std::string& key : keys()) {
        if (std::find(known.begin(), known.end(), key) == known.end()) {
            (*this)[key].fail(
                fmt::format("unknown key {}; the keys here are {}", jsonQuoted(key), fmt::join(known, ", ")));
        }
    }
}

std::vector<JsonValue> JsonValue::items() const {
    expect(node_->value.is_array(), "a list");
    std::vector<JsonValue> values;
    for (const Node& child : node_->children) {
        values.push_back({document_, child});
    }
    return values;
}

std::vector<JsonValue> JsonValue::items(std::size_t exactly) const {
    expect(node_->value.is_array() && node_->children.size() == exactly,
           fmt::format("a list of {}", exactly));
    return items();
}

std::int64_t JsonValue::wholeNumber(std::int64_t least, std::int64_t most) const {
    // Some writers have only one kind of number, and spell 3 as 3.0.
    expect(node_->value.is_number(), "a whole number");
    const auto number = node_->value.get<double>();
    expect(number == std::floor(number), "a whole number");
    if (number < static_cast<double>(least) || number > static_cast<double>(most)) {
        expect(false, fmt::format("from {} to {}", least, most));
    }
    return static_cast<std::int64_t>(number);
}

double JsonValue::real() const {
    expect(node_->value.is_number(), "a number");
    return node_->value.get<double>();
}

bool JsonValue::boolean() const {
    expect(node_->value.is_boolean(), "true or false");
    return node_->value.get<bool>();
}

const std::string& JsonValue::string() const {
    expect(isString(), "a string");
    return node_->value.get_ref<const std::string&>();
}

std::string JsonValue::dump() const {
    return node_->dump();
}

std::string jsonQuoted(std::string_view text) {
    return Json(text).dump(-1, ' ', false, Json::error_handler_t::replace);
}

} // namespace mapkiln
