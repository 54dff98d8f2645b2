#include "formats/io/json_writer.h"

#include "formats/io/json_reader.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::vector<std::string> withKeys(const std::vector<JsonMember>& members) {
    std::vector<std::string> entries;
    entries.reserve(members.size());
    for (const auto& [key, value] : members) {
        entries.push_back(fmt::format("{}: {}", jsonQuoted(key), value));
    }
    return entries;
}

std::string block(char open, const std::vector<std::string>& entries, char close) {
    if (entries.empty()) {
        return {open, close};
    }
    std::string text{open};
    for (const char letter : fmt::format("\n{}", fmt::join(entries, ",\n"))) {
        text += letter;
        text += letter == '\n' ? "  " : "";
    }
    return text + '\n' + close;
}

} // namespace

std::string jsonPair(int first, int second) {
    return fmt::format("[{}, {}]", first, second);
}

std::string jsonCells(std::span<const Cell> cells) {
    std::string list = "[";
    for (const Cell cell : cells) {
        list.append(list.size() > 1 ? ", [" : "[")
            .append(fmt::format_int(cell.x).c_str())
            .append(", ")
            .append(fmt::format_int(cell.y).c_str()) += ']';
    }
    return list + ']';
}

std::string jsonLine(const std::vector<JsonMember>& members) {
    return fmt::format("{{{}}}", fmt::join(withKeys(members), ", "));
}

std::string jsonList(const std::vector<std::string>& items) {
    return block('[', items, ']');
}

std::string jsonObject(const std::vector<JsonMember>& members) {
    return block('{', withKeys(members), '}');
}

} // namespace mapkiln
