#include "formats/import/levels/source_property.h"

#include "formats/io/json_reader.h"

namespace mapkiln {

std::string listValue(const std::vector<std::string>& members) {
    std::string list;
    for (const std::string& member : members) {
        list += (list.empty() ? "" : ",") + jsonQuoted(member);
    }
    return '[' + list + ']';
}

std::size_t bytesOf(const SourceProperties& properties) {
    constexpr std::size_t kPerProperty = 192;
    // A path also holds each of its parts.
    constexpr std::size_t kPerPathByte = 32;
    std::size_t bytes = 0;
    for (const auto& [name, property] : properties) {
        bytes += kPerProperty + name.size() + property.value.size() + property.stored.size();
        for (const PropertyTarget& target : property.targets) {
            const auto* file = std::get_if<std::filesystem::path>(&target);
            bytes += sizeof(target) + (file == nullptr ? 0 : kPerPathByte * file->native().size());
        }
    }
    return bytes;
}

} // namespace mapkiln
