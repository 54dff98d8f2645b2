#include "editor/ui/canvas/proposal_bar.h"

#include "bake/edits/fixes/fix.h"
#include "editor/ui/look/widgets.h"

#include <QBoxLayout>
#include <QLabel>
#include <QPushButton>

namespace mapkiln {

void addProposalBar(QWidget& canvas, EditorModel& model) {
    auto* bar = new QWidget;
    bar->setAutoFillBackground(true);
    bar->setCursor(Qt::ArrowCursor);
    // A click beside the buttons must not paint the cell behind.
    bar->setAttribute(Qt::WA_NoMousePropagation);
    QLabel* text = plainLabel();
    text->setWordWrap(true);
    auto* apply = new QPushButton(QObject::tr("Apply"));
    auto* discard = new QPushButton(QObject::tr("Discard"));
    auto* row = new QHBoxLayout(bar);
    row->setContentsMargins(8, 3, 8, 3);
    row->addWidget(text, 1);
    row->addWidget(apply);
    row->addWidget(discard);
    auto* column = new QVBoxLayout(&canvas);
    column->setContentsMargins({});
    column->addWidget(bar, 0, Qt::AlignTop);
    bar->hide();

    for (QPushButton* button : {apply, discard}) {
        button->setFocusPolicy(Qt::NoFocus);
    }
    apply->setShortcut(Qt::Key_Return);
    QObject::connect(apply, &QPushButton::clicked, bar, [&model] {
        const EditorModel::Highlight proposed = model.highlight();
        model.workspace().editExactly(proposed.proposal, proposed.preview);
    });
    QObject::connect(discard, &QPushButton::clicked, bar, [&model] { model.setHighlight({}); });
    QObject::connect(&model, &EditorModel::highlightChanged, bar, [&model, bar, text] {
        const EditorModel::Highlight& proposed = model.highlight();
        bar->setVisible(!proposed.proposal.empty());
        if (!proposed.proposal.empty()) {
            text->setText(
                QObject::tr("%1: %2, shown in green.")
                    .arg(qt(proposed.proposal), qt(describeWithCost(proposed.preview, model.map()))));
        }
    });
}

} // namespace mapkiln
