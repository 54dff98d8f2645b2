#include "editor/ui/bars/bars.h"
#include "editor/ui/look/widgets.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

namespace mapkiln {

namespace {

QToolBar* makeBar(const QString& name, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    return bar;
}

QAction* addBrushSize(QToolBar* bar, EditorModel& model) {
    auto* size = new QSpinBox;
    size->setRange(1, kMaxSide);
    size->setPrefix(QObject::tr("Size "));
    size->setToolTip(QObject::tr("The brush's width in cells. [ and ] change it."));
    size->setFocusPolicy(Qt::ClickFocus);
    QObject::connect(size, &QSpinBox::valueChanged, &model, [&model](int value) {
        ToolSettings settings = model.workspace().settings();
        if (std::exchange(settings.brushSize, value) != value) {
            model.workspace().setSettings(settings);
        }
    });
    QObject::connect(&model, &EditorModel::toolChanged, size, [size, &model] {
        if (size->value() != model.workspace().settings().brushSize) {
            size->setValue(model.workspace().settings().brushSize);
        }
    });
    return bar->addWidget(size);
}

/// A button that can be hidden without hiding its action from the menus.
QAction* addButton(QToolBar* bar, QAction* action) {
    auto* button = new QToolButton;
    button->setDefaultAction(action);
    button->setAutoRaise(true);
    button->setIconSize(bar->iconSize());
    button->setFocusPolicy(Qt::NoFocus);
    button->setPopupMode(QToolButton::InstantPopup);
    return bar->addWidget(button);
}

} // namespace

QToolBar* mainToolBar(EditorModel& model, const Actions& actions) {
    QToolBar* bar = makeBar("main-bar", QObject::tr("Main toolbar"));
    for (const QStringList& group : {QStringList{"new", "open", "save", "bake"},
                                     {"undo", "redo"},
                                     {"zoom-out", "zoom-in", "zoom-fit"}}) {
        for (const QString& id : group) {
            bar->addAction(actions[id]);
        }
        bar->addSeparator();
    }

    QList<std::pair<QAction*, QStringList>> options{{addBrushSize(bar, model), {"brush", "eraser"}}};
    const auto offer = [&](const QStringList& ids, const QStringList& tools) {
        for (const QString& id : ids) {
            options.emplace_back(addButton(bar, actions[id]), tools);
        }
    };
    offer({"rectangle", "ellipse", "filled"}, {"shape"});
    offer({"mirror-across", "mirror-down"}, {"brush", "eraser", "fill", "shape"});
    offer({"cut", "copy", "paste", "flip-across", "flip-down", "rotate"}, {"select", "wand"});
    offer({"copy-screen", "paste-screen", "clear-screen", "restamp"}, {"screen"});
    QLabel* hint = hintLabel();
    bar->addWidget(hint);
    const auto follow = [options, hint, &model] {
        const Tool& tool = model.workspace().tool();
        for (const auto& [option, tools] : options) {
            option->setVisible(tools.contains(qt(tool.name)));
        }
        hint->setText(qt(tool.help));
    };
    QObject::connect(&model, &EditorModel::toolChanged, bar, follow);
    follow();
    return bar;
}

QToolBar* toolsToolBar(const Actions& actions) {
    QToolBar* bar = makeBar("tools-bar", QObject::tr("Tools"));
    bar->setIconSize({26, 26});
    for (const Tool& tool : allTools()) {
        bar->addAction(actions["tool-" + qt(tool.name)]);
    }
    return bar;
}

} // namespace mapkiln
