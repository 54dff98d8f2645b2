#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QActionGroup>
#include <QBoxLayout>
#include <QRadioButton>

namespace mapkiln {

QWidget* overlaysPanel(const Actions& actions) {
    auto* panel = new QWidget;
    auto* layout = new QVBoxLayout(panel);
    layout->setSpacing(5);
    QLabel* help = noteLabel();
    for (QAction* action : actions["overlay-none"]->actionGroup()->actions()) {
        auto* button = new QRadioButton(action->text());
        button->setToolTip(action->toolTip());
        button->setFocusPolicy(Qt::TabFocus);
        QObject::connect(button, &QRadioButton::clicked, action, &QAction::trigger);
        const auto follow = [=] {
            button->setHidden(!action->isVisible());
            if (action->isChecked()) {
                button->setChecked(true);
                help->setText(action->statusTip() + ".");
            }
        };
        QObject::connect(action, &QAction::changed, button, follow);
        layout->addWidget(button);
        follow();
    }
    layout->addSpacing(4);
    layout->addWidget(help);
    layout->addStretch();
    return inScrollArea(panel);
}

} // namespace mapkiln
