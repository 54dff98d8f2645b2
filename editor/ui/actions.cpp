#include "editor/ui/actions.h"

#include "editor/ui/look/icons.h"

#include <QMenu>

namespace mapkiln {

Actions::Actions(QMenuBar& bar) : bar_(bar) {
    for (const char* title : {"&File", "&Edit", "&Tools", "&Screen", "&Design", "&View", "&Play", "&Help"}) {
        menus_.append(bar.addMenu(title));
    }
}

QAction* Actions::add(QMenu* menu, const Spec& spec, std::function<void()> perform) {
    QAction* action = menu->addAction(QString());
    action->setObjectName(spec.id);
    if (!spec.keys.isEmpty()) {
        action->setShortcuts(QKeySequence::listFromString(spec.keys));
    }
    describe(action, spec);
    QObject::connect(action, &QAction::triggered, action, std::move(perform));
    return action;
}

void Actions::describe(QAction* action, const Spec& spec) {
    action->setIcon(icon(spec.id));
    action->setText(spec.text);
    const QString key = action->shortcut().toString(QKeySequence::NativeText).toHtmlEscaped();
    action->setToolTip(QString("<nobr><b>%1</b> &nbsp;%2</nobr>%3")
                           .arg(action->iconText(), key, spec.help.isEmpty() ? "" : "<br>" + spec.help));
    action->setStatusTip(spec.help);
}

QAction* Actions::addToggle(QMenu* menu, const Spec& spec, bool isOn, std::function<void(bool)> set) {
    QAction* action = add(menu, spec, [] {});
    action->setCheckable(true);
    action->setChecked(isOn);
    QObject::connect(action, &QAction::triggered, action, std::move(set));
    return action;
}

void Actions::separate(Menu which) const {
    menu(which)->addSeparator();
}

QAction* Actions::operator[](const QString& id) const {
    QPointer<QAction>& action = found_[id];
    if (action == nullptr) {
        action = bar_.findChild<QAction*>(id);
    }
    Q_ASSERT(action != nullptr);
    return action;
}

} // namespace mapkiln
