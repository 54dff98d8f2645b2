#include "formats/native/linked_map.h"

#include "bake/world/renaming.h"
#include "formats/import/linked_sources.h"
#include "formats/import/rules/bare_grid.h"
#include "formats/import/source_formats.h"
#include "formats/import/source_listing.h"
#include "formats/io/named_files.h"
#include "formats/io/relative_path.h"
#include "formats/native/style_json.h"

#include <algorithm>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

namespace mapkiln {

namespace {

/// Adds an option unless it is set. The rules stay last.
void recordOption(Link& link, OptionText option) {
    if (std::ranges::count(link.options, option.first, &OptionText::first) == 0) {
        link.options.insert(std::ranges::find(link.options, "rule", &OptionText::first), std::move(option));
    }
}

std::string rebasedSource(const std::string& source, const std::filesystem::path& from,
                          const std::filesystem::path& to) {
    return source.starts_with('!') && standsForMany(source, from) ? '!' + rebased(source.substr(1), from, to)
                                                                  : rebased(source, from, to);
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
        art.styles = movedStyles(std::move(art.styles), from, to);
    }

    void apply(ReferencePicture& picture) const { picture.file = rebased(picture.file, from, to); }

    void apply(Link& link) const {
        for (Link::Source& source : link.sources) {
            source.file = rebasedSource(source.file, from, to);
        }
        for (std::string& name : link.with) {
            name = rebased(name, from, to);
        }
        for (std::string& name : link.warpTables) {
            name = rebased(name, from, to);
        }
    }
};

} // namespace

Import importLink(Link link, const std::filesystem::path& file, std::shared_ptr<SourceCache> cache) {
    ImportOptions options{.cache = std::move(cache)};
    for (const OptionText& option : link.options) {
        options.set(option);
    }
    for (const std::string& name : link.with) {
        options.with.push_back(resolved(name, file.parent_path()));
    }
    for (const std::string& name : link.warpTables) {
        options.warpTables.push_back(resolved(name, file.parent_path()));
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
        link.sources.push_back({rebasedSource(toUtf8(path), {}, file.parent_path())});
    }
    for (const std::filesystem::path& path : options.with) {
        link.with.push_back(rebased(toUtf8(path), {}, file.parent_path()));
    }
    for (const std::filesystem::path& path : options.warpTables) {
        link.warpTables.push_back(rebased(toUtf8(path), {}, file.parent_path()));
    }
    Import import = importLink(link, file, options.cache);
    Link& made = *import.map.settings.link;
    recordOption(made, {"profile", std::string(import.map.profile.name)});
    if (!import.map.geometry().hasScreens()) {
        recordOption(made, {"screen", "none"});
    }
    if (options.starts.size() == 1 && import.map.starts().size() == import.map.profile.stockStarts.size() &&
        import.source.packing.cellNamed(options.starts.front())) {
        std::erase(made.options, OptionText("start", options.starts.front()));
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
            format == nullptr || (format->has.layers && format->has.gaps) ||
            source.file.find_first_of("*?!") != std::string::npos) {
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
