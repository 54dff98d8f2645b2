#include "formats/native/linked_map.h"

#include "bake/world/renaming.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/import/source_formats.h"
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
void identifyFromLink(SourceWorld& world, const Link::Source& source) {
    for (LevelGrid& level : world.levels) {
        if (level.id.kind() == LevelId::Kind::File) {
            const std::filesystem::path path =
                pathFromUtf8(source.file).parent_path() / pathFromUtf8(level.id.text());
            level.id = {LevelId::Kind::File, toUtf8(path.lexically_normal()), level.id.name()};
        }
    }
}

SourceWorld worldOfLink(const Link& link, const ImportOptions& options, const std::filesystem::path& file) {
    NamedFiles files(file);
    SourceInfo told{.options = options};
    ShelfLayout shelves(options.screenSize);
    SourceWorld whole;
    std::int64_t cells = 0;
    std::size_t objects = 0;
    ImportOptions own = options;
    SizeClue sizeClue = SizeClue::Certain;
    for (const Link::Source& entry : link.sources) {
        const SourceFile source = files.readAt(resolved(entry.file, file.parent_path()));
        SourceWorld world = readSourceWorld(source, own);
        identifyFromLink(world, entry);
        own.with.clear();
        sizeClue = std::min(sizeClue, world.sizeClue);
        for (const LevelGrid& level : world.levels) {
            kUnpackedCellLimit.check(cells += level.tiles.size().area(), file);
            kTiledPartLimit.check(objects += level.objects.size(), file);
        }
        told.absorb(world.source, link.sources.size() > 1 ? entry.file + ": " : "");
        told.sources.push_back(source.path);
        told.hadChoice = told.hadChoice || world.source.hadChoice;
        std::ranges::copy_if(
            world.source.layers, std::back_inserter(told.layers),
            [&](const std::string& layer) { return std::ranges::count(told.layers, layer) == 0; });
        if (link.sources.size() == 1) {
            whole = std::move(world);
        } else {
            const Size size = world.bounds().size;
            whole.add(std::move(world),
                      shelves.place(checkedGridSize(size.width, size.height, source.path), entry.at));
        }
    }
    whole.sizeClue = link.isProfileGuessed ? std::max(sizeClue, SizeClue::Guess) : sizeClue;
    whole.source = std::move(told);
    return whole;
}

/// Rewrites the paths in a map that goes from one folder to another.
struct PathMove {
    std::filesystem::path from;
    std::filesystem::path to;

    LevelId operator()(const LevelId& level) const {
        return level.kind() == LevelId::Kind::File
                   ? LevelId(level.kind(), rebased(level.text(), from, to), level.name())
                   : level;
    }

    void apply(ArtSettings& art) const {
        art.gameFolder = rebased(art.gameFolder, from, to);
        for (auto& [mesh, binding] : art.bindings) {
            binding.file = rebased(binding.file, from, to);
        }
    }

    void apply(ReferencePicture& picture) const { picture.file = rebased(picture.file, from, to); }

    void apply(Link& link) const {
        for (Link::Source& source : link.sources) {
            source.file = rebased(source.file, from, to);
        }
        for (std::string& name : link.with) {
            name = rebased(name, from, to);
        }
    }
};

} // namespace

Import importLink(Link link, const std::filesystem::path& file) {
    ImportOptions options;
    for (const OptionText& option : link.options) {
        options.set(option);
    }
    for (const std::string& name : link.with) {
        options.with.push_back(resolved(name, file.parent_path()));
    }
    Import import = importGrid(packed(worldOfLink(link, options, file), file), options, file);
    Settings& settings = import.map.settings;
    if (import.source.isProfileGuessed) {
        recordOption(link, {"profile", std::string(import.map.profile.name)});
    }
    link.isProfileGuessed = import.source.isProfileGuessed || (link.isProfileGuessed && options.profile);
    import.source.isProfileGuessed = link.isProfileGuessed;
    link.given = std::make_shared<const Given>(Given{unlinked(import.map), import.source.levelOfEntity});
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
        made.pinned.insert(startId(0));
    }
    return import;
}

void pinLevelsByOrder(LinkFile& file) {
    std::map<LevelId, LevelId> levels;
    std::map<std::string, int> uses;
    for (const Link::Source& source : file.link.sources) {
        const std::filesystem::path path = pathFromUtf8(source.file).lexically_normal();
        if (const MapFormat* format = formatForExtension(sourceFormats(), source.file);
            format == nullptr || (format->has.layers && format->has.gaps)) {
            return;
        }
        const auto numbered = [&](const std::string& text, const char* kind) {
            return ++uses[kind + text] > 1 ? text + '#' + std::to_string(uses[kind + text]) : text;
        };
        const std::string name = numbered(toUtf8(path.filename()), "name ");
        levels[LevelId::named(name)] = {LevelId::Kind::File, numbered(toUtf8(path), "path "), name};
    }
    file.edits.holdings = withLevelsRenamed(file.edits.holdings, [&](const LevelId& level) {
        return levels.contains(level) ? levels.at(level) : level;
    });
}

void moveLinkFile(LinkFile& file, const std::filesystem::path& fromFolder,
                  const std::filesystem::path& toFolder) {
    const PathMove move{fromFolder, toFolder};
    move.apply(file.link);
    move.apply(file.edits.art);
    move.apply(file.edits.design.reference);
    file.edits.holdings = withLevelsRenamed(file.edits.holdings, move);
}

void moveSettings(Settings& settings, const std::filesystem::path& fromFolder,
                  const std::filesystem::path& toFolder) {
    const PathMove move{fromFolder, toFolder};
    move.apply(settings.art);
    move.apply(settings.design.reference);
    if (!settings.link) {
        settings.packing = {};
        return;
    }
    move.apply(*settings.link);
    std::vector<PackedLevel> levels(settings.packing.levels().begin(), settings.packing.levels().end());
    for (PackedLevel& level : levels) {
        level.id = move(level.id);
    }
    settings.packing = Packing(std::move(levels), settings.packing.origin());
    settings.absent = withLevelsRenamed(settings.absent, move);
}

Map unlinked(Map map) {
    map.settings.link.reset();
    map.settings.packing = {};
    return map;
}

} // namespace mapkiln
