#include "editor/ui/panels/panels.h"
#include "editor/ui/score/pages.h"

#include <QTabWidget>

namespace mapkiln {

QWidget* scorePanel(EditorModel& model, const Actions& actions) {
    auto* pages = new QTabWidget;
    pages->setObjectName("score-pages");
    pages->setDocumentMode(true);
    auto* runner = new BatchRunner(model, pages);
    pages->addTab(batchPage(model, *runner), QObject::tr("Batch"));
    pages->addTab(targetsPage(model, *runner), QObject::tr("Targets"));
    pages->addTab(figuresPage(model), QObject::tr("Figures"));
    pages->addTab(territoryPage(model, actions), QObject::tr("Territory"));
    pages->setCornerWidget(heatMapChoice(model, *runner));
    return pages;
}

} // namespace mapkiln
