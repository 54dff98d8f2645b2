#pragma once

#include "formats/import/tiled/tiled_node.h"
#include "formats/io/named_files.h"

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace mapkiln {

/// Reads the tile sets and templates that maps name, each file once. One that cannot be read is no error,
/// since walls can usually be found without it.
class TiledLibrary {
public:
    TiledLibrary(const std::filesystem::path& owner, SourceInfo& source)
        : files_(owner), owner_(owner), source_(source) {}

    /// An entry of a map's list of tile sets, which may name a file.
    std::shared_ptr<const TileSet> tileSet(const TiledNode& entry);

    /// What a template gives the objects that are made from it.
    struct Template {
        std::map<std::string, std::string> attributes = {};
        SourceProperties properties = {};
        /// Empty for a rectangle.
        std::string shape = {};
        std::vector<SourcePoint> points = {};
        /// For a tile object: its set, and the value of the set's first tile.
        std::shared_ptr<const TileSet> tileSet = {};
        TileValue firstTile = 0;
    };

    /// The object's template, with the object's own attributes, properties and shape laid over it.
    Template resolve(const TiledNode& object);

private:
    TiledNode load(const std::filesystem::path& path);
    TileSet readTileSet(const TiledNode& node);
    const Template& templateAt(const std::filesystem::path& path);
    void count(std::size_t bytes) { kObjectBytesLimit.check(bytes_ += bytes, owner_); }

    NamedFiles files_;
    std::filesystem::path owner_;
    SourceInfo& source_;
    std::map<std::filesystem::path, std::shared_ptr<const TileSet>> tileSets_;
    std::map<std::filesystem::path, Template> templates_;
    std::size_t bytes_ = 0;
};

} // namespace mapkiln
