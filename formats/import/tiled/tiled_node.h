#pragma once

#include "formats/import/levels/level.h"
#include "formats/io/json_reader.h"

#include <pugixml.hpp>

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace mapkiln {

/// An element of one of Tiled's XML files, or an object of its JSON. The two have nearly the same names for
/// things, so one reader serves both.
class TiledNode {
public:
    /// The root of a map, tile set or template, in either form.
    static TiledNode parse(const SourceFile& file);
    static TiledNode parseXml(const SourceFile& file);
    static TiledNode parseJson(const SourceFile& file) { return {file.path, JsonValue::parse(file)}; }

    const std::filesystem::path& file() const { return *file_; }
    SourceLocation location() const;
    [[noreturn]] void fail(const std::string& cause) const { throw FileError(file(), location(), cause); }

    /// The file that a path in this node names.
    std::filesystem::path beside(const std::string& name) const {
        return (file().parent_path() / pathFromUtf8(name)).lexically_normal();
    }
    /// Tiled 1.9 calls it "class", and other versions "type". Empty if there is none.
    std::string className() const;

    /// The element's name. Empty in JSON.
    std::string_view tag() const { return element_.name(); }
    /// Null in XML.
    const JsonValue* json() const { return json_ ? &*json_ : nullptr; }
    pugi::xml_node element() const { return element_; }
    /// The location of a byte of the XML.
    SourceLocation locationAt(std::size_t offset) const;

    // An attribute, or a member that is not a list or an object.

    std::optional<std::string> text(const char* key) const;
    std::optional<double> real(const char* key) const;
    int integer(const char* key, int fallback) const;
    /// Throws if it is missing, or not a whole number.
    std::int64_t required(const char* key) const;
    bool flag(const char* key, bool fallback) const;

    std::optional<TiledNode> child(const char* name) const;
    /// The elements with this tag, or all layers and groups if it is null; or else the items of the list with
    /// this key.
    std::vector<TiledNode> children(const char* tag, const char* key, const Limit& limit) const;

    TiledNode with(const JsonValue& value) const { return {file_, value}; }

private:
    struct XmlFile;

    TiledNode(const std::filesystem::path& file, const JsonValue& value)
        : TiledNode(std::make_shared<const std::filesystem::path>(file), value) {}
    TiledNode(std::shared_ptr<const std::filesystem::path> file, const JsonValue& value)
        : file_(std::move(file)), json_(value) {}
    explicit TiledNode(const std::shared_ptr<XmlFile>& xml);
    TiledNode with(pugi::xml_node element) const;

    std::shared_ptr<const std::filesystem::path> file_;
    std::optional<JsonValue> json_;
    std::shared_ptr<XmlFile> xml_;
    pugi::xml_node element_;
};

} // namespace mapkiln
