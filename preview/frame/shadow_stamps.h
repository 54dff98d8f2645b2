#pragma once

#include "bake/town/town.h"
#include "preview/frame/look.h"

#include <map>

namespace mapkiln {

/// What one building or tree adds to a `ShadowMap`.
struct ShadowStamp {
    /// Counted from the north-west corner of the caster's cell.
    CellRect texels;
    Grid<std::uint8_t> heights;
};

enum class ShadowStampId : std::uint16_t { None };

/// A cell is a whole number of texels, so like casters have the same shadow wherever they stand. Each kind
/// is rasterised once.
class ShadowStamps {
public:
    /// `maxHeight` is the height, in cells, of a texel value of 255.
    ShadowStamps(const PreviewSettings& settings, int texelsPerCell, double maxHeight)
        : settings_(settings), texelsPerCell_(texelsPerCell), maxHeight_(maxHeight) {}

    /// The stamp of what stands on a cell. The library must be the same at every call.
    ShadowStampId find(const Town& town, const MeshLibrary& library, Cell cell);

    /// The stamp for `None` is empty.
    const ShadowStamp& operator[](ShadowStampId stamp) const {
        return stamps_[static_cast<std::size_t>(stamp)];
    }

private:
    /// The mesh, or nothing for a tree, and the numbers of its instance that affect a shadow.
    using Kind = std::pair<std::optional<TownMeshId>, std::array<int, 8>>;

    ShadowStamp draw(const Mesh& mesh, const Instance& instance) const;

    PreviewSettings settings_;
    int texelsPerCell_;
    double maxHeight_;
    std::map<Kind, ShadowStampId> ids_;
    std::vector<ShadowStamp> stamps_ = std::vector<ShadowStamp>(1);
};

} // namespace mapkiln
