#pragma once

#include "formats/io/files.h"

#include <limits>
#include <memory>
#include <optional>
#include <vector>

namespace mapkiln {

/// A JSON value with its source location. Each accessor throws a `FileError` at that location if the value
/// has the wrong type or range.
class JsonValue {
public:
    /// Returns the root. Rejects bad syntax, duplicate keys, excessive nesting and too many values.
    static JsonValue parse(const SourceFile& file) { return parse(file.text(), file.path); }
    /// The same for part of a file.
    static JsonValue parse(std::string_view text, const std::filesystem::path& file, int firstLine = 1,
                           const Limit& values = kJsonValueLimit);

    bool isNull() const;
    bool isString() const;
    bool isObject() const;
    bool isList() const;

    JsonValue operator[](std::string_view key) const;
    std::optional<JsonValue> find(std::string_view key) const;
    /// In the file's order.
    std::vector<std::string> keys() const;
    std::vector<JsonValue> members() const;
    /// This value's key in its parent object.
    std::string_view key() const;
    /// Refuses any other key, so that a misspelt one is not silently dropped.
    void allowOnly(std::initializer_list<std::string_view> known) const;

    std::vector<JsonValue> items() const;
    std::vector<JsonValue> items(std::size_t exactly) const;
    std::vector<JsonValue> items(const Limit& limit) const;
    /// The items of the list under a key, or none if there is no such key.
    std::vector<JsonValue> itemsAt(std::string_view key, const Limit& limit = kJsonValueLimit) const {
        return find(key) ? (*this)[key].items(limit) : std::vector<JsonValue>{};
    }

    std::int64_t wholeNumber(std::int64_t min, std::int64_t max) const;
    int integer(int min = std::numeric_limits<int>::min(), int max = std::numeric_limits<int>::max()) const {
        return static_cast<int>(wholeNumber(min, max));
    }
    double real() const;
    bool boolean() const;
    std::string string() const;
    /// The value as JSON text on one line.
    std::string dump() const;
    /// A string as it is, and anything else as JSON text.
    std::string plainText() const { return isString() ? string() : dump(); }

    SourceLocation location() const;
    [[noreturn]] void fail(const std::string& cause) const;

private:
    struct Node;
    struct Document;
    class Builder;

    JsonValue(std::shared_ptr<const Document> document, const Node& node)
        : document_(std::move(document)), node_(&node) {}

    void expect(bool condition, std::string_view wanted) const;
    std::vector<JsonValue> children() const;

    std::shared_ptr<const Document> document_;
    const Node* node_;
};

/// Text as a JSON string, quotes included.
std::string jsonQuoted(std::string_view text);

} // namespace mapkiln
