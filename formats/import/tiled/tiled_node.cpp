#include "formats/import/tiled/tiled_node.h"

#include "formats/io/text_lines.h"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace mapkiln {

struct TiledNode::XmlFile {
    std::filesystem::path path;
    std::string text;
    LocationFinder locations{text};
    pugi::xml_document document = {};
};

TiledNode::TiledNode(const std::shared_ptr<XmlFile>& xml)
    : file_(xml, &xml->path), xml_(xml), element_(xml->document.document_element()) {}

TiledNode TiledNode::parse(const SourceFile& file) {
    return TextSpan{file.text(), {}}.trimmed(" \t\r\n").text.starts_with('{') ? parseJson(file)
                                                                              : parseXml(file);
}

TiledNode TiledNode::parseXml(const SourceFile& file) {
    const std::shared_ptr<XmlFile> xml(new XmlFile{file.path, std::string(file.text())});
    // pugixml has no size limit, but each node or attribute needs a `<` or `=`, so count those.
    if (const auto isMark = [](char character) { return character == '<' || character == '='; };
        std::ssize(xml->text) > kXmlMarkLimit.max) {
        kXmlMarkLimit.check(std::ranges::count_if(xml->text, isMark), file.path);
    }
    // Line ends are left as they are, so that offsets in the tree are offsets in the file.
    const pugi::xml_parse_result parsed = xml->document.load_buffer(
        xml->text.data(), xml->text.size(), pugi::parse_default & ~pugi::parse_eol, pugi::encoding_utf8);
    if (!parsed) {
        throw FileError(file.path, xml->locations.at(parsed.offset),
                        "not valid XML: " + lowerCase(parsed.description()));
    }
    return TiledNode(xml);
}

TiledNode TiledNode::with(pugi::xml_node element) const {
    TiledNode node = *this;
    node.element_ = element;
    return node;
}

SourceLocation TiledNode::location() const {
    return json_ ? json_->location() : locationAt(element_.offset_debug());
}

SourceLocation TiledNode::locationAt(std::size_t offset) const {
    return xml_->locations.at(offset);
}

std::optional<std::string> TiledNode::text(const char* key) const {
    if (!json_) {
        const pugi::xml_attribute attribute = element_.attribute(key);
        return attribute.empty() ? std::nullopt : std::optional<std::string>(attribute.value());
    }
    const std::optional<JsonValue> value = json_->find(key);
    return value && !value->isNull() ? std::optional(value->plainText()) : std::nullopt;
}

std::string TiledNode::className() const {
    const std::string type = text("type").value_or("");
    return type.empty() ? text("class").value_or("") : type;
}

std::optional<double> TiledNode::real(const char* key) const {
    const std::optional<double> number = numberIn<double>(text(key).value_or(""));
    return number && std::isfinite(*number) ? std::optional(std::clamp(*number, -1e12, 1e12)) : std::nullopt;
}

int TiledNode::integer(const char* key, int fallback) const {
    return floorToCell(real(key).value_or(fallback));
}

std::int64_t TiledNode::required(const char* key) const {
    if (json_) {
        return (*json_)[key].integer();
    }
    const auto number = numberIn<std::int64_t>(element_.attribute(key).value());
    if (!number) {
        fail(fmt::format("<{}> needs a whole number for its {}", tag(), key));
    }
    return *number;
}

bool TiledNode::flag(const char* key, bool fallback) const {
    const std::optional<std::string> value = text(key);
    return value ? *value == "1" || *value == "true" : fallback;
}

std::optional<TiledNode> TiledNode::child(const char* name) const {
    if (json_) {
        const std::optional<JsonValue> value = json_->find(name);
        return value ? std::optional(with(*value)) : std::nullopt;
    }
    return element_.child(name).empty() ? std::nullopt : std::optional(with(element_.child(name)));
}

std::vector<TiledNode> TiledNode::children(const char* tag, const char* key, const Limit& limit) const {
    std::vector<TiledNode> nodes;
    if (const std::optional<JsonValue> list = json_ ? json_->find(key) : std::nullopt) {
        for (const JsonValue& item : list->items(limit)) {
            nodes.push_back(with(item));
        }
    }
    for (const pugi::xml_node element : element_.children()) {
        const std::string_view name = element.name();
        if (tag != nullptr ? name == tag : name.ends_with("layer") || name.ends_with("group")) {
            nodes.push_back(with(element));
            if (std::ssize(nodes) > limit.max) {
                limit.refuse(file(), nodes.back().location());
            }
        }
    }
    return nodes;
}

} // namespace mapkiln
