#pragma once

#include "editor/ui/canvas/map_marks.h"

#include <QImage>

namespace mapkiln {

struct DistrictShape {
    QString name;
    Colour colour;
    QList<QLineF> outline;
    /// Where the name may go: a run of cells in each piece of the district.
    std::vector<CellRect> labels;

    bool operator==(const DistrictShape&) const = default;
};

/// Keeps a map's district shapes until its districts change.
class DistrictShapes {
public:
    const std::vector<DistrictShape>& of(const Map& map);

private:
    OptionalLayer cells_;
    Districts districts_;
    std::vector<DistrictShape> shapes_;
};

/// The districts, the symmetry's axes and the linked screens, as the canvas draws them.
struct DesignMarks {
    std::vector<DistrictShape> districts;
    Symmetry symmetry = Symmetry::None;
    CellRect space;
    std::vector<ScreenGroup> linkedScreens;

    static DesignMarks of(const Map& map, std::vector<DistrictShape> districts);
    bool operator==(const DesignMarks&) const = default;
};

void paintDesign(const PaintContext& context, const DesignMarks& marks);

/// A reference picture that has been read.
struct PlacedPicture {
    QImage image;
    ReferencePicture place;

    /// Comparing pixels would cost too much on every edit.
    bool operator==(const PlacedPicture& other) const {
        return image.cacheKey() == other.image.cacheKey() && place == other.place;
    }
};

/// Draws the picture over the floor, and then `walls` again, which is transparent but for the walls.
void paintReference(const PaintContext& context, const PlacedPicture& picture, const QImage& walls);

} // namespace mapkiln
