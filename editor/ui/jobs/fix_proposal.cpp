#include "editor/ui/jobs/fix_proposal.h"

#include "bake/base/wording.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/maps/navigation.h"

namespace mapkiln {

void propose(EditorModel& model, const std::string& label, const Patch& patch) {
    if (patch.empty()) {
        return;
    }
    model.setHighlight({nullptr, {}, patch, label});
    if (const std::vector<Cell> cells = cellsShownFor(patch); !cells.empty()) {
        if (std::ranges::none_of(cells, [&](Cell cell) { return model.browser().shown().contains(cell); })) {
            showSheetOf(model, cells.front());
        }
        // The margin keeps the change clear of the bar that asks about it.
        const CellRect bounds = boundsOf(cells);
        emit model.lookRequested(bounds.inset(-bounds.size.height / 12));
    }
}

void proposeFixing(EditorModel& model, const std::string& label,
                   const std::function<FixAllResult(Baker&, const Progress&)>& fix) {
    model.workspace().release();
    Baker baked = model.workspace().bakedForFixing();
    FixAllResult result;
    if (!runModalJob(QObject::tr("Looking for fixes…"),
                     [&](const Progress& progress) { result = fix(baked, progress); })) {
        return;
    }
    propose(model, result.left.empty() ? label : label + ", in part", result.patch);
    if (!result.left.empty()) {
        const QString left = qt(counted(result.left.size(), "finding"));
        emit model.said(
            result.protectedFromFixing.empty()
                ? QObject::tr("No fix was found for %1.").arg(left)
                : QObject::tr("Only a change to protected cells would fix some of the %1 left.").arg(left));
    }
}

} // namespace mapkiln
