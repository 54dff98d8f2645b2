#include "formats/import/linked_sources.h"

#include "bake/base/parallel_for.h"
#include "formats/import/levels/shelves.h"
#include "formats/import/source_cache.h"
#include "formats/import/source_formats.h"
#include "formats/import/source_listing.h"
#include "formats/import/tiled/tile_sets.h"
#include "formats/import/walls/layer_agreement.h"
#include "formats/io/named_files.h"
#include "formats/io/relative_path.h"
#include "formats/io/utf8_path.h"

#include <fmt/format.h>

#include <algorithm>
#include <atomic>

namespace mapkiln {

namespace {

/// A source's levels are known by their paths from the link's folder, and not from the source's.
void identifyFromLink(SourceWorld& world, const ListedSource& source) {
    for (LevelGrid& level : world.levels) {
        if (level.id.kind() == LevelId::Kind::File) {
            const std::filesystem::path path =
                pathFromUtf8(source.file).parent_path() / pathFromUtf8(level.id.text());
            level.id = {LevelId::Kind::File, toUtf8(path.lexically_normal()), level.id.name()};
        }
    }
}

/// Holds all the sources of a link together to the limits.
class LinkBudget {
public:
    explicit LinkBudget(const std::filesystem::path& link) : link_(link) {}

    void spend(const SourceFile& file) { kLinkedBytesLimit.check(bytes_ += file.bytes.size(), link_); }

    void spend(const SourceWorld& world) {
        kMemberLimit.check(levels_ += world.levels.size(), link_);
        for (const LevelGrid& level : world.levels) {
            kUnpackedCellLimit.check(cells_ += level.tiles.values().size(), link_);
            std::size_t bytes = 0;
            for (const PlacedObject& object : level.objects) {
                bytes += sizeof(PlacedObject) + object.name.size() + object.type.size() +
                         object.layer.size() + bytesOf(object.properties);
            }
            kLinkedObjectBytesLimit.check(objectBytes_ += bytes, link_);
        }
    }

private:
    const std::filesystem::path& link_;
    std::atomic<std::size_t> bytes_ = 0;
    std::atomic<std::size_t> levels_ = 0;
    std::atomic<std::size_t> cells_ = 0;
    std::atomic<std::size_t> objectBytes_ = 0;
};

class LinkedSourceReader {
public:
    LinkedSourceReader(std::span<const ListedSource> sources, const ImportOptions& options,
                       const std::filesystem::path& link)
        : link_(link), cache_(options.cache), first_(options), budget_(link), worlds_(sources.size()),
          errors_(sources.size()) {
        for (const ListedSource& source : sources) {
            paths_.push_back(resolved(source.file, link.parent_path()));
        }
        first_.cache.reset();
        first_.isOneOfMany = sources.size() > 1;
        others_ = first_;
        others_.with.clear();
    }

    /// A world for each source. The files that they share, and the notes on those, go into `shared`.
    std::vector<SourceWorld> read(SourceInfo& shared) && {
        const auto began = std::filesystem::file_time_type::clock::now();
        SourceCache::Reading reading = cache_ ? cache_->current(keyOfOptions()) : SourceCache::Reading{};
        for (std::size_t index = 0; index < paths_.size(); ++index) {
            if (const auto kept = reading.worlds.find(paths_[index]);
                kept != reading.worlds.end() && isCacheable(index)) {
                budget_.spend(worlds_[index] = *kept->second);
            } else {
                unread_.push_back(index);
            }
        }
        readAll(reading.shared);
        shared.absorb(reading.shared, "");
        if (cache_) {
            keep(std::move(reading), began);
        }
        return std::move(worlds_);
    }

private:
    std::string keyOfOptions() const {
        return fmt::format("{} {}", first_.isOneOfMany, commandLineOf(first_.texts()));
    }

    /// Overlays lie over the first source alone, wherever else its file is named.
    bool isCacheable(std::size_t index) const { return index > 0 || first_.with.empty(); }

    void keep(SourceCache::Reading reading, std::filesystem::file_time_type began) {
        const std::set<std::filesystem::path> wanted(paths_.begin(), paths_.end());
        std::erase_if(reading.worlds, [&](const auto& entry) { return !wanted.contains(entry.first); });
        for (const std::size_t index : unread_) {
            if (isCacheable(index)) {
                reading.worlds[paths_[index]] = std::make_shared<const SourceWorld>(worlds_[index]);
            }
        }
        cache_->keep(std::move(reading), began, unread_.size());
    }

    /// Each thread has a library of its own. Of several errors, that of the first source is thrown.
    void readAll(SourceInfo& shared) {
        // More threads would each hold a parsed map, and gain little.
        constexpr int kMaxThreads = 4;
        constexpr std::size_t kMinSourcesPerThread = 4;
        std::vector<SourceInfo> libraries(std::clamp<std::size_t>(unread_.size() / kMinSourcesPerThread, 1,
                                                                  std::min(coreCount(), kMaxThreads)));
        std::atomic<std::size_t> next = 0;
        parallelFor(libraries.size(), static_cast<int>(libraries.size()), [&](std::size_t thread) {
            TiledLibrary library(paths_.front(), libraries[thread]);
            for (std::size_t nth = next++; nth < unread_.size(); nth = next++) {
                try {
                    readOne(unread_[nth], library);
                } catch (...) {
                    errors_[unread_[nth]] = std::current_exception();
                    next = unread_.size();
                }
            }
        });
        for (const std::exception_ptr& error : errors_) {
            if (error) {
                std::rethrow_exception(error);
            }
        }
        std::set<std::string> notes;
        for (const SourceInfo& library : libraries) {
            shared.absorbFiles(library);
            std::ranges::transform(library.notes, std::inserter(notes, notes.end()), &ImportNote::text);
        }
        std::ranges::for_each(notes, [&](const std::string& text) { shared.note(text); });
    }

    void readOne(std::size_t index, TiledLibrary& library) {
        const SourceFile file = NamedFiles(link_).readAt(paths_[index]);
        budget_.spend(file);
        worlds_[index] = readSourceWorld(file, index == 0 ? first_ : others_, &library);
        worlds_[index].source.options = {};
        budget_.spend(worlds_[index]);
    }

    const std::filesystem::path& link_;
    std::shared_ptr<SourceCache> cache_;
    ImportOptions first_;
    ImportOptions others_;
    LinkBudget budget_;
    std::vector<std::filesystem::path> paths_;
    std::vector<SourceWorld> worlds_;
    std::vector<std::exception_ptr> errors_;
    std::vector<std::size_t> unread_;
};

/// A folder may hold both a Tiled world and the maps that the world places.
void dropMapsOfWorlds(std::vector<ListedSource>& sources, std::vector<SourceWorld>& worlds) {
    std::set<std::filesystem::path> placed;
    for (const SourceWorld& world : worlds) {
        for (const LevelGrid& level : world.levels) {
            if (level.origin.file != world.source.sources.front()) {
                placed.insert(level.origin.file.lexically_normal());
            }
        }
    }
    for (std::size_t index = sources.size(); index-- > 0;) {
        if (sources[index].isFound &&
            placed.contains(worlds[index].source.sources.front().lexically_normal())) {
            sources.erase(sources.begin() + static_cast<std::ptrdiff_t>(index));
            worlds.erase(worlds.begin() + static_cast<std::ptrdiff_t>(index));
        }
    }
}

/// A note that many sources have is made once.
void gatherNotes(std::span<const ListedSource> sources, std::span<const SourceWorld> worlds,
                 SourceInfo& told) {
    std::map<std::string, std::size_t> counts;
    for (const SourceWorld& world : worlds) {
        std::ranges::for_each(world.source.notes, [&](const ImportNote& note) { ++counts[note.text]; });
    }
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        for (const auto& [text, topic] : worlds[index].source.notes) {
            const std::size_t count = std::exchange(counts[text], 0);
            const std::string others = count > 1 ? fmt::format(" and {} more", count - 1) : "";
            if (count > 0) {
                told.note(sources.size() > 1 ? fmt::format("{}{}: {}", sources[index].file, others, text)
                                             : text,
                          topic);
            }
        }
    }
}

SourceWorld sideBySide(std::span<const ListedSource> sources, std::vector<SourceWorld> worlds,
                       std::optional<Size> screen) {
    if (worlds.size() == 1) {
        return std::move(worlds.front());
    }
    std::vector<ShelfItem> items;
    items.reserve(worlds.size());
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        items.push_back({checkedPackedSize(worlds[index].bounds().size, worlds[index].source.sources.front()),
                         sources[index].at});
    }
    const std::vector<Cell> corners = shelve(items, screen);
    SourceWorld whole;
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        whole.add(std::move(worlds[index]), corners[index]);
    }
    return whole;
}

} // namespace

SourceWorld worldOfLink(const Link& link, const ImportOptions& options, const std::filesystem::path& file) {
    SourceInfo told{.options = options};
    std::vector<ListedSource> sources = listSources(link.sources, file, told);
    told.options.isOneOfMany = sources.size() > 1;
    std::vector<SourceWorld> worlds = LinkedSourceReader(sources, options, file).read(told);
    dropMapsOfWorlds(sources, worlds);
    gatherNotes(sources, worlds, told);

    SizeClue sizeClue = SizeClue::Certain;
    for (std::size_t index = 0; index < worlds.size(); ++index) {
        const SourceInfo& source = worlds[index].source;
        identifyFromLink(worlds[index], sources[index]);
        sizeClue = std::min(sizeClue, worlds[index].sizeClue);
        told.absorbFiles(source);
        told.sources.push_back(source.sources.front());
        told.hadChoice = told.hadChoice || source.hadChoice;
        std::ranges::copy_if(source.layers, std::back_inserter(told.layers), [&](const std::string& layer) {
            return std::ranges::count(told.layers, layer) == 0;
        });
    }
    SourceWorld whole = sideBySide(sources, std::move(worlds), options.screenSize);
    whole.sizeClue = link.isProfileGuessed ? std::max(sizeClue, SizeClue::Guess) : sizeClue;
    whole.source = std::move(told);
    if (whole.source.options.isOneOfMany) {
        settleLayers(whole, whole.source.options, file);
    }
    return whole;
}

} // namespace mapkiln
