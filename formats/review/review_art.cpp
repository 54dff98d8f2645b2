#include "formats/review/review_art.h"

#include "bake/review/level_likeness.h"
#include "formats/review/sprite_painter.h"
#include "formats/sources/tile_art.h"

#include <cmath>

namespace mapkiln {

namespace {

/// For each cell of a level, a hash of the sprites whose middles lie on it, in their order.
using ArtDigests = Grid<std::uint32_t>;

void addToDigests(const Sprite& sprite, const CellRect& area, ArtDigests& digests) {
    const Cell cell{floorToCell((sprite.corners[1].x + sprite.corners[2].x) / 2),
                    floorToCell((sprite.corners[1].y + sprite.corners[2].y) / 2)};
    if (!area.contains(cell)) {
        return;
    }
    std::uint32_t& digest = digests[Cell{} + (cell - area.origin)];
    // The file's folder is left out, since the path to it changes when the map is moved.
    std::uint64_t hash =
        hashedWith(digest, static_cast<std::int64_t>(hash_value(sprite.image.file.filename())));
    for (const int value :
         {sprite.image.area.origin.x, sprite.image.area.origin.y, int{sprite.flipsAcross},
          int{sprite.flipsDown}, int{sprite.flipsDiagonally}, floorToCell(sprite.opacity * 100)}) {
        hash = hashedWith(hash, value);
    }
    // A grain that is prime, so that no usual position lies on the edge between two values.
    constexpr double kGrain = 61;
    for (const SourcePoint corner : sprite.corners) {
        hash = hashedWith(hashedWith(hash, floorToCell((corner.x - cell.x) * kGrain + 0.3)),
                          floorToCell((corner.y - cell.y) * kGrain + 0.3));
    }
    digest = static_cast<std::uint32_t>(hash);
}

std::map<std::size_t, ArtDigests> artDigestsOf(const std::set<std::size_t>& parts,
                                               const VersionFiles& files) {
    const std::span<const PackedLevel> levels = files.source->packing.levels();
    std::map<std::size_t, ArtDigests> digests;
    for (const std::size_t part : parts) {
        digests.emplace(part, levels[part].area.size);
    }
    const ReadingFrom reading(*files.tree);
    forEachSprite(*files.source, parts, [&](const Sprite& sprite, std::size_t part) {
        addToDigests(sprite, levels[part].area, digests[part]);
    });
    return digests;
}

} // namespace

void findRepainting(Review& review, const PerVersion<VersionFiles>& files) {
    if (!review.counterparts || files.before.source->origins.empty() || files.after.source->origins.empty()) {
        return;
    }
    const auto partOf = [&](const LevelChange& change, Version version) -> std::size_t {
        return (*change.level)[version] - review.counterparts->levels().packing(version).levels().data();
    };
    const auto digestOfFile = [&](const LevelChange& change, Version version) {
        const SourceInfo& source = *files[version].source;
        const auto found = source.digests.find(source.origins[partOf(change, version)].file);
        return found != source.digests.end() ? std::optional(found->second) : std::nullopt;
    };
    std::vector<LevelChange*> rewritten;
    PerVersion<std::set<std::size_t>> parts;
    for (LevelChange& change : review.levels) {
        if (change.level->isInBoth() &&
            digestOfFile(change, Version::Before) != digestOfFile(change, Version::After)) {
            rewritten.push_back(&change);
            parts.before.insert(partOf(change, Version::Before));
            parts.after.insert(partOf(change, Version::After));
        }
    }
    const PerVersion<std::map<std::size_t, ArtDigests>> digests{artDigestsOf(parts.before, files.before),
                                                                artDigestsOf(parts.after, files.after)};
    for (LevelChange* change : rewritten) {
        const LevelPair& pair = *change->level;
        const ArtDigests& was = digests.before.at(partOf(*change, Version::Before));
        const ArtDigests& is = digests.after.at(partOf(*change, Version::After));
        const CellRect earlier{pair.before->area.origin + pair.move, pair.before->area.size};
        for (const Cell cell : earlier.within(pair.after->area)) {
            if (was[Cell{} + (cell - earlier.origin)] != is[Cell{} + (cell - pair.after->area.origin)]) {
                change->repainted.push_back(cell);
            }
        }
    }
}

std::set<std::filesystem::path> paintArt(std::span<ArtRequest> requests, const VersionFiles& files) {
    std::set<std::size_t> parts;
    std::map<std::size_t, std::vector<ArtRequest*>> requestsOfPart;
    for (ArtRequest& request : files.source->origins.empty() ? std::span<ArtRequest>() : requests) {
        parts.insert(request.part);
        requestsOfPart[request.part].push_back(&request);
    }
    const ReadingFrom reading(*files.tree);
    SpritePainter painter;
    forEachSprite(*files.source, parts, [&](const Sprite& sprite, std::size_t part) {
        for (ArtRequest* request : requestsOfPart[part]) {
            request->hasArt = painter.paint(sprite, request->cells, request->picture) || request->hasArt;
        }
    });
    return painter.missing();
}

} // namespace mapkiln
