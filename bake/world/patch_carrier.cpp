#include "bake/world/patch_carrier.h"

#include "bake/world/renaming.h"
#include "bake/world/world_edits.h"

namespace mapkiln {

std::optional<Patch> PatchCarrier::carry(const Patch& patch) {
    patch.applyTo(old_);
    if (!from_.underlie(old_)) {
        return std::nullopt;
    }
    Patch carried;
    PerLayer<LevelCells> absent;
    for (const MapLayer layer : kMapLayers) {
        LevelCells changes = byLevel(patch.cells[layer], from_.packing);
        if (patch.settings) {
            changes = composedCells(
                composedCells(reversedCells(patch.settings->before.absent.cells[layer]), changes),
                patch.settings->after.absent.cells[layer]);
        }
        LocatedCells located = locate(changes, to_);
        carried.cells[layer] = Patch::assigning(new_, layer, std::move(located.present)).cells[layer];
        absent[layer] = std::move(located.absent);
    }
    carried.applyTo(new_);
    const bool changesRest = patch.settings || !patch.entities.empty();
    if (!changesRest && absent == PerLayer<LevelCells>{}) {
        return carried;
    }
    const Entities entities = new_.entities;
    const Settings settings = new_.settings;
    for (const MapLayer layer : kMapLayers) {
        new_.settings.absent.cells[layer] = composedCells(settings.absent.cells[layer], absent[layer]);
    }
    if (changesRest) {
        layBesideLayers(editsBesideLayers(old_, from_), to_, new_);
    }
    return carried.then(Patch::between(entities, new_.entities))
        .then(Patch::between(settings, new_.settings));
}

} // namespace mapkiln
