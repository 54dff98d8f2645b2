#pragma once

#include "formats/io/file_error.h"

#include <concepts>
#include <cstdint>
#include <utility>

namespace mapkiln {

/// An upper bound on something in a file. Together the limits keep every reader within 1 GiB.
struct Limit {
    std::int64_t max;
    /// What is counted, as it follows the number in a message.
    std::string_view of;

    /// Throws a `FileError` if the count is over the limit. Call it before allocating.
    void check(std::integral auto count, const std::filesystem::path& file,
               SourceLocation location = {}) const {
        if (std::cmp_greater(count, max)) {
            refuse(file, location);
        }
    }
    [[noreturn]] void refuse(const std::filesystem::path& file, SourceLocation location = {}) const;
};

// docs/formats.md lists these. A grid's side and a replay's ticks are limits of the
// game itself, and are with it.

inline constexpr Limit kFileLimit{64 << 20, "bytes in a file"};
inline constexpr Limit kNamedFileLimit{4096, "files named by one file"};
inline constexpr Limit kNamedBytesLimit{256 << 20, "bytes in all the files named by one file"};

inline constexpr Limit kNestingLimit{100, "levels of nesting"};
inline constexpr Limit kJsonValueLimit{1 << 23, "JSON values"};
inline constexpr Limit kXmlMarkLimit{4'500'000, "XML tags and attributes"};
inline constexpr Limit kCTokenLimit{1 << 22, "tokens of C"};
inline constexpr Limit kGridLineLimit{1 << 16, "lines in the file of a grid"};
inline constexpr Limit kLineLimit{1 << 16, "bytes in a line of a grid or a model"};
inline constexpr Limit kTableFieldLimit{1 << 22, "fields in a table"};
inline constexpr Limit kStampCellLimit{1 << 22, "cells in a stamp"};

inline constexpr Limit kUnpackedCellLimit{1 << 24, "cells unpacked from a layer or a world"};
inline constexpr Limit kAllLayersCellLimit{1 << 28, "cells unpacked from all layers together"};
inline constexpr Limit kValueLimit{1 << 16, "different values in the layers"};
inline constexpr Limit kShapeWorkLimit{1 << 28, "cells and edges covered by shapes"};
inline constexpr Limit kShapeCrossingLimit{1 << 26, "rows and columns of cells met by the edges of shapes"};
inline constexpr Limit kFootprintLimit{
    1 << 22, "fences and runs of cells from one object, or from the different tiles of one layer"};
inline constexpr Limit kObjectBytesLimit{1 << 27, "bytes in objects, with their templates, or in tile sets"};
inline constexpr Limit kLayerLimit{4096, "layers and groups"};
inline constexpr Limit kLayerNameLimit{1024, "bytes in a layer's name, with its groups"};
inline constexpr Limit kTiledPartLimit{1 << 18, "objects, properties or chunks"};
inline constexpr Limit kPropertyValueLimit{1 << 22, "values of properties, with their classes' members"};
inline constexpr Limit kPropertyNameLimit{1024, "bytes in the name of a member, with its property's"};
inline constexpr Limit kMemberLimit{4096, "maps or levels in a world"};
inline constexpr Limit kLinkedSourceLimit{4096, "sources of a linked map"};
inline constexpr Limit kOverlayLimit{256, "overlays or tables of a linked map"};
inline constexpr Limit kLinkedBytesLimit{std::int64_t{1} << 31, "bytes in the sources of a linked map"};
inline constexpr Limit kLinkedObjectBytesLimit{1 << 29, "bytes in the objects of a linked map"};
inline constexpr Limit kListedFileLimit{1 << 18, "files in the folders that a source covers"};
inline constexpr Limit kPackedCellLimit{1 << 25, "cells in the box round all the maps"};
inline constexpr Limit kPatternLimit{64, "patterns in a world"};
inline constexpr Limit kPatternLengthLimit{200, "bytes in a pattern"};
inline constexpr Limit kPatternStepLimit{10'000, "steps to match a pattern at one place in a name"};

inline constexpr Limit kEntityLimit{1 << 18, "entities"};
inline constexpr Limit kStartLimit{4096, "starts"};
inline constexpr Limit kRuleLimit{256, "rules"};

inline constexpr Limit kForeignKeyLimit{1 << 14, "keys added by others"};
inline constexpr Limit kForeignBytesLimit{1 << 22, "bytes in the keys added by others"};

inline constexpr Limit kModelTriangleLimit{1'000'000, "triangles in a model"};
inline constexpr Limit kModelNodeLimit{1 << 16, "nodes, groups or instances in a model"};
inline constexpr Limit kMorphLimit{256, "morph targets"};
inline constexpr Limit kTextureSideLimit{8192, "pixels along a texture's side"};
inline constexpr Limit kTexturePixelLimit{1 << 26, "pixels kept from a model's textures"};
inline constexpr Limit kJpegScanLimit{100, "scans in a JPEG"};
inline constexpr Limit kObjLineLimit{1 << 22, "statements in an OBJ or MTL"};
inline constexpr Limit kGroupNameLimit{1 << 20, "names in the lists of groups of an OBJ"};
inline constexpr Limit kCornerLimit{512, "corners to a face"};
inline constexpr Limit kMaterialLimit{4096, "materials"};
inline constexpr Limit kGltfValueLimit{1 << 18, "JSON values or placed primitives in a glTF"};
inline constexpr Limit kGltfBufferLimit{64 << 20, "bytes in the buffers of a glTF"};

inline constexpr Limit kPaintedCellLimit{1 << 30, "cells painted by a file of events"};
inline constexpr Limit kDeltaLimit{1 << 20, "bytes in a delta"};
inline constexpr Limit kStreamLimit{256 << 20, "bytes in a territory stream"};

} // namespace mapkiln
