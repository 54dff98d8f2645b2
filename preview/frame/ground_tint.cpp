#include "preview/frame/ground_tint.h"

namespace mapkiln {

Grid<Colour> groundTint(const Territory& territory, bool withPaint) {
    const HeightMap& heightMap = territory.heightMap();
    Grid<Colour> tints(withPaint || !heightMap.isFlat() ? territory.size() : Size{}, Colour{0, 0, 0, 0});
    for (const Cell cell : tints.cells()) {
        const Metres height = territory.isPaintable(cell) ? heightMap.at(cell) : 0;
        if (height > 0) {
            tints[cell] = Colour::hex(0xC9A868)
                              .toward(Colour::hex(0xFFF6E0), height * 4)
                              .withAlpha(height >= heightMap.highGround.from ? 190 : 40 + 4 * height);
        }
        if (const Owner owner = territory.ownerOf(cell); withPaint && owner != Owner::Neutral) {
            const Colour team = owner == Owner::Contested
                                    ? Colour::hex(0xB070B0)
                                    : kOrangeTeam.toward(kBlueTeam, owner == Owner::Blue ? 100 : 0);
            tints[cell] = height > 0
                              ? team.toward(tints[cell], 35).withAlpha(std::max<int>(tints[cell].alpha, 140))
                              : team.withAlpha(140);
        }
    }
    return tints;
}

} // namespace mapkiln
