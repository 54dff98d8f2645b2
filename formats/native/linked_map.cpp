#include "formats/native/linked_map.h"

#include "formats/import/rules/bare_grid.h"
#include "formats/import/source_formats.h"
#include "formats/import/walls/world_walls.h"
#include "formats/io/named_files.h"
#include "formats/io/relative_path.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

namespace {

/// Places grids west to east in rows, with solid cells between them so that nothing leads from one to the
/// next.
class ShelfLayout {
public:
    /// With screens, each grid begins on one.
    explicit ShelfLayout(std::optional<Size> screen)
        : unit_(screen.value_or(Size{1, 1})), maxWidth_(kMaxSide * screen.value_or(Size{18, 18}).width) {}

    Cell place(Size size, std::optional<Cell> wanted) {
        if (next_.x > 0 && next_.x + size.width > maxWidth_) {
            next_ = {0, nextRow_};
        }
        const Cell corner = wanted.value_or(next_);
        next_.x = std::max(next_.x, beyond(corner.x + size.width, unit_.width));
        nextRow_ = std::max(nextRow_, beyond(corner.y + size.height, unit_.height));
        return corner;
    }

private:
    static int beyond(int end, int unit) { return (floorDiv(end, unit) + 1) * unit; }

    Size unit_;
    int maxWidth_;
    Cell next_;
    int nextRow_ = 0;
};

/// Adds an option unless it is set. The rules stay last.
void recordOption(Link& link, OptionText option) {
    if (std::ranges::count(link.options, option.first, &OptionText::first) == 0) {
        link.options.insert(std::ranges::find(link.options, "rule", &OptionText::first), std::move(option));
    }
}

/// A source's levels are known by their paths from the link's folder, and not from the source's.
Packing seenFromLink(const Packing& packing, const Link::Source& source) {
    std::vector<PackedLevel> levels(packing.levels().begin(), packing.levels().end());
    for (PackedLevel& level : levels) {
        if (level.id.kind() == LevelId::Kind::File) {
            const std::filesystem::path path =
                pathFromUtf8(source.file).parent_path() / pathFromUtf8(level.id.text());
            level.id = {LevelId::Kind::File, toUtf8(path.lexically_normal()), level.name()};
        }
    }
    return Packing(std::move(levels), packing.origin());
}

BareGrid gridOfLink(const Link& link, const ImportOptions& options, const std::filesystem::path& file) {
    NamedFiles files(file);
    SourceInfo told;
    ShelfLayout shelves(options.screenSize);
    std::vector<PlacedGrid> grids;
    std::int64_t cells = 0;
    std::size_t objects = 0;
    ImportOptions own = options;
    SizeClue sizeClue = SizeClue::Certain;
    for (const Link::Source& entry : link.sources) {
        const SourceFile source = files.readAt(resolved(entry.file, file.parent_path()));
        BareGrid grid = readGrid(source, own);
        grid.source.packing = seenFromLink(grid.source.packing, entry);
        own.with.clear();
        sizeClue = std::min(sizeClue, grid.sizeClue);
        kUnpackedCellLimit.check(cells += grid.tiles.size().area(), file);
        kTiledPartLimit.check(objects += grid.objects.size(), file);
        told.absorb(grid.source, link.sources.size() > 1 ? entry.file + ": " : "");
        told.sources.push_back(source.path);
        std::ranges::copy_if(
            grid.source.layers, std::back_inserter(told.layers),
            [&](const std::string& layer) { return std::ranges::count(told.layers, layer) == 0; });
        const Cell corner = shelves.place(grid.tiles.size(), entry.at);
        grids.push_back({std::move(grid), corner});
    }
    BareGrid whole =
        grids.size() == 1 ? std::move(grids.front().grid) : joinGrids(std::move(grids), Tile::Wall, file);
    whole.sizeClue = link.isProfileGuessed ? std::max(sizeClue, SizeClue::Guess) : sizeClue;
    // The sources themselves are members too.
    whole.source.members.clear();
    whole.source.digests.clear();
    whole.source.absorb(told, "");
    whole.source.sources = told.sources;
    whole.source.layers = told.layers;
    whole.source.options = options;
    return whole;
}

} // namespace

Import importLink(Link link, const std::filesystem::path& file) {
    ImportOptions options;
    for (const OptionText& option : link.options) {
        options.set(option);
    }
    for (const std::string& name : link.with) {
        options.with.push_back(resolved(name, file.parent_path()));
    }
    Import import = importGrid(gridOfLink(link, options, file), options, file);
    Settings& settings = import.map.settings;
    if (import.source.isProfileGuessed) {
        recordOption(link, {"profile", std::string(import.map.profile.name)});
    }
    link.isProfileGuessed = import.source.isProfileGuessed || (link.isProfileGuessed && options.profile);
    import.source.isProfileGuessed = link.isProfileGuessed;
    link.given = {import.map.entities, settings.tunables, settings.edgeCap};
    settings.link = std::move(link);
    settings.packing = import.source.packing;
    return import;
}

Import linkTo(std::span<const std::filesystem::path> sources, const ImportOptions& options,
              const std::filesystem::path& file) {
    Link link{{}, {}, options.texts()};
    for (const std::filesystem::path& path : sources) {
        link.sources.push_back({rebased(toUtf8(path), {}, file.parent_path())});
    }
    for (const std::filesystem::path& path : options.with) {
        link.with.push_back(rebased(toUtf8(path), {}, file.parent_path()));
    }
    Import import = importLink(link, file);
    Link& made = *import.map.settings.link;
    recordOption(made, {"profile", std::string(import.map.profile.name)});
    if (!import.map.geometry().hasScreens()) {
        recordOption(made, {"screen", "none"});
    }
    if (options.start && import.source.packing.cellNamed(*options.start)) {
        std::erase(made.options, OptionText("start", *options.start));
        made.given.entities.erase(startId(0));
    }
    return import;
}

void moveSettings(Settings& settings, const std::filesystem::path& fromFolder,
                  const std::filesystem::path& toFolder) {
    settings.art.gameFolder = rebased(settings.art.gameFolder, fromFolder, toFolder);
    for (auto& [mesh, binding] : settings.art.bindings) {
        binding.file = rebased(binding.file, fromFolder, toFolder);
    }
    if (!settings.link) {
        settings.packing = {};
        return;
    }
    for (Link::Source& source : settings.link->sources) {
        source.file = rebased(source.file, fromFolder, toFolder);
    }
    for (std::string& name : settings.link->with) {
        name = rebased(name, fromFolder, toFolder);
    }
}

Map unlinked(Map map) {
    map.settings.link.reset();
    map.settings.packing = {};
    return map;
}

} // namespace mapkiln
