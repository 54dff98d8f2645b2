#pragma once

#include "formats/import/tiled/tiled_project.h"
#include "formats/io/named_files.h"

#include <filesystem>
#include <map>
#include <memory>
#include <string>
#include <vector>

namespace mapkiln {

/// Reads the projects, tile sets and templates of maps, each file once. A tile set or template that cannot be
/// read is no error here, since walls can usually be found without it.
class TiledLibrary {
public:
    TiledLibrary(const std::filesystem::path& owner, SourceInfo& source)
        : files_(owner), owner_(owner), source_(source) {}
    TiledLibrary(const TiledLibrary&) = delete;
    TiledLibrary& operator=(const TiledLibrary&) = delete;

    /// Reads all that follows by the classes of this map's project.
    void enterProjectOf(const std::filesystem::path& map);
    CustomTypes& types() { return *types_; }
    void note(std::string text) { source_.note(std::move(text)); }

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
        /// Why the template's file could not be read.
        std::string whyUnread = {};
    };

    /// The object's template, with the object's own attributes, properties and shape laid over it.
    Template resolve(const TiledNode& object);

private:
    /// A file is read again for each project, whose classes give it other properties.
    using FileInProject = std::pair<const CustomTypes*, std::filesystem::path>;

    SourceFile load(const std::filesystem::path& path);
    void resolveTile(TileSet::Tile& tile);
    std::vector<SourceShape> readShapes(const TiledNode& tile, const TileSet& set);
    TileSet readTileSet(const TiledNode& node);
    const Template& templateAt(const std::filesystem::path& path);
    void count(std::size_t bytes) { kObjectBytesLimit.check(bytes_ += bytes, owner_); }

    NamedFiles files_;
    std::filesystem::path owner_;
    SourceInfo& source_;
    TiledProjects projects_{[this](const std::filesystem::path& path) { return load(path); }, source_};
    CustomTypes noTypes_;
    CustomTypes* types_ = &noTypes_;
    std::map<FileInProject, std::shared_ptr<const TileSet>> tileSets_;
    std::map<FileInProject, Template> templates_;
    std::size_t bytes_ = 0;
    /// The part of `bytes_` that is freed with the current map.
    std::size_t bytesOfMap_ = 0;
};

} // namespace mapkiln
