#include "formats/maps/layers.h"

#include "formats/io/json_reader.h"
#include "formats/io/text_lines.h"

#include <fmt/format.h>

namespace mapkiln {

namespace {

std::string_view withoutGroups(std::string_view name) {
    return name.substr(name.rfind('/') + 1);
}

/// True for "Collision layer", and false for "Wall decorations".
bool isNamedForWalls(std::string_view name) {
    std::string letters = lowerCase(withoutGroups(name));
    std::erase_if(letters, [](char character) { return character < 'a' || character > 'z'; });
    for (const std::string_view kind : {"wall", "collision", "collider", "solid"}) {
        for (const std::string_view rest : {"", "s", "layer", "slayer", "map", "mask", "tiles", "grid"}) {
            if (letters == std::string(kind).append(rest)) {
                return true;
            }
        }
    }
    return false;
}

std::string listed(const std::vector<std::string>& names) {
    std::string list;
    for (const std::string& name : names) {
        list += (list.empty() ? "" : ", ") + jsonQuoted(name);
    }
    return list;
}

/// Appends #1, #2 and so on to duplicate layer names, so that each layer can be selected.
std::vector<std::string> numberedWhereShared(const std::vector<std::string>& given) {
    std::map<std::string_view, std::vector<std::size_t>> indicesByName;
    for (std::size_t index = 0; index < given.size(); ++index) {
        indicesByName[given[index]].push_back(index);
    }
    std::vector<std::string> names = given;
    for (const auto& [name, indices] : indicesByName) {
        for (std::size_t nth = 0; indices.size() > 1 && nth < indices.size(); ++nth) {
            names[indices[nth]] += fmt::format("#{}", nth + 1);
        }
    }
    return names;
}

} // namespace

UnknownLayer::UnknownLayer(const std::filesystem::path& file, const std::string& cause,
                           std::vector<std::string> layers)
    : FileError(file, fmt::format("{}; choose with --layer among {}", cause, listed(layers))),
      layers_(std::move(layers)) {}

std::size_t chooseLayer(const std::vector<std::string>& given, const std::optional<std::string>& wanted,
                        const std::filesystem::path& file, SourceInfo& source) {
    if (given.empty()) {
        throw FileError(file, "there is no layer of cells here to take walls from");
    }
    const std::vector<std::string> names = numberedWhereShared(given);
    const auto matching = [&](auto matches) {
        std::vector<std::size_t> found;
        for (std::size_t index = 0; index < names.size(); ++index) {
            if (matches(index)) {
                found.push_back(index);
            }
        }
        return found;
    };
    std::vector<std::size_t> found =
        matching([&](std::size_t index) { return wanted ? names[index] == *wanted : names.size() == 1; });
    if (found.empty()) {
        found = matching([&](std::size_t index) {
            return wanted ? ("/" + given[index]).ends_with("/" + *wanted) : isNamedForWalls(given[index]);
        });
    }
    if (found.size() != 1) {
        throw UnknownLayer(file,
                           wanted ? fmt::format("{} layer is named {}",
                                                found.empty() ? "no" : "more than one", jsonQuoted(*wanted))
                                  : "it is not clear which layer holds the walls",
                           names);
    }
    if (source.layers.empty()) {
        source.layers = names;
        source.layer = names[found.front()];
        if (!wanted && names.size() > 1) {
            source.notes.push_back(
                fmt::format("the walls are taken from the layer {}", jsonQuoted(source.layer)));
        }
    }
    return found.front();
}

Tiles joinMembers(const std::vector<Member>& members, const ImportOptions& options,
                  const std::filesystem::path& file) {
    if (members.empty()) {
        throw FileError(file, "this world has no maps in it");
    }
    std::int64_t west = members.front().x;
    std::int64_t north = members.front().y;
    std::int64_t east = west;
    std::int64_t south = north;
    for (const Member& member : members) {
        west = std::min(west, member.x);
        north = std::min(north, member.y);
        east = std::max(east, member.x + member.tiles.size().width);
        south = std::max(south, member.y + member.tiles.size().height);
    }
    Tiles world(checkedGridSize(east - west, south - north, file), options.gaps.value_or(Tile::Wall));
    for (const Tile pass : {Tile::Open, Tile::Wall}) {
        for (const Member& member : members) {
            const Offset corner{static_cast<int>(member.x - west), static_cast<int>(member.y - north)};
            for (const Cell at : member.tiles.cells()) {
                if (member.tiles[at] == pass) {
                    world[at + corner] = pass;
                }
            }
        }
    }
    return world;
}

} // namespace mapkiln
