#include "bake/base/wording.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/flags_form.h"
#include "editor/ui/panels/lock_graph.h"
#include "editor/ui/panels/panels.h"

#include <QBoxLayout>
#include <QToolButton>

namespace mapkiln {

namespace {

QString verdictOf(const Document& document) {
    if (const std::optional<std::string> failure = document.proofFailure()) {
        return QObject::tr("Unproved. The proof failed: %1.").arg(qt(*failure));
    }
    const Baker& baked = document.baked();
    const Proof* proof = baked.reach().proof();
    if (baked.awaitsProof()) {
        return QObject::tr("Proving…");
    }
    if (proof == nullptr || !proof->hasGoal) {
        return QObject::tr("Place a goal to prove that it can be finished.");
    }
    if (!proof->canBeFinished || baked.map().terrain.isWall(baked.map().firstStart())) {
        return proof->isFinishingSettled() ? QObject::tr("It cannot be finished.")
                                           : QObject::tr("Unproved: there are too many states of play.");
    }
    const std::optional<Play>& play = proof->solution;
    const QString length = !play ? ""
                                 : (play->isShortest ? QObject::tr(" in %1") : QObject::tr(" in at most %1"))
                                       .arg(qt(counted(play->steps.size(), "step")));
    return (proof->hasSoftLock  ? QObject::tr("It can be finished%1, but has a soft lock.")
            : proof->isComplete ? QObject::tr("It can be finished%1, and has no soft lock.")
                                : QObject::tr("It can be finished%1. A soft lock is not ruled out."))
        .arg(length);
}

} // namespace

QWidget* locksPanel(EditorModel& model, const Actions& actions) {
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setContentsMargins(6, 4, 6, 4);
    layout->setSpacing(4);
    QLabel* verdict = hintLabel();
    verdict->setObjectName("verdict");
    verdict->setIndent(0);
    verdict->setForegroundRole(QPalette::WindowText);
    layout->addWidget(verdict);
    auto* buttons = new QHBoxLayout;
    for (const char* id : {"walk-solution", "walk-soft-lock"}) {
        auto* button = new QToolButton;
        button->setDefaultAction(actions[id]);
        button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        buttons->addWidget(button);
    }
    buttons->addStretch();
    layout->addLayout(buttons);
    auto* scrolled = new QWidget;
    auto* column = new QVBoxLayout(scrolled);
    column->setContentsMargins({});
    column->addWidget(flagsForm(model));
    column->addWidget(new LockGraph(model), 1);
    layout->addWidget(inScrollArea(scrolled), 1);
    const auto refresh = [verdict, &model] { verdict->setText(verdictOf(model.document())); };
    QObject::connect(&model, &EditorModel::mapChanged, panel, refresh);
    refresh();
    return panel;
}

} // namespace mapkiln
