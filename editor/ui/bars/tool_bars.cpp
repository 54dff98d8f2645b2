#include "editor/core/tools/entity_choices.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/icons.h"
#include "editor/ui/look/widgets.h"

#include <QMenu>
#include <QSpinBox>
#include <QToolButton>

#include <utility>

namespace mapkiln {

namespace {

QToolBar* makeBar(const QString& name, const QString& title) {
    auto* bar = new QToolBar(title);
    bar->setObjectName(name);
    bar->setMovable(false);
    bar->setIconSize({22, 22});
    return bar;
}

QAction* addNumber(QToolBar* bar, EditorModel& model, int ToolSettings::*field, std::pair<int, int> range,
                   const QString& name, const QString& help) {
    auto* box = new NumberField<>(model);
    box->setRange(range.first, range.second);
    box->setValue(model.workspace().settings().*field);
    box->setPrefix(name + " ");
    box->setToolTip(help);
    box->setFocusPolicy(Qt::ClickFocus);
    QObject::connect(box, &QSpinBox::valueChanged, &model, [&model, field](int value) {
        ToolSettings settings = model.workspace().settings();
        if (std::exchange(settings.*field, value) != value) {
            model.workspace().setSettings(settings);
        }
    });
    QObject::connect(&model, &EditorModel::toolChanged, box, [box, &model, field] {
        if (box->value() != model.workspace().settings().*field) {
            box->setValue(model.workspace().settings().*field);
        }
    });
    return bar->addWidget(box);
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

/// Always says which symmetry the map has.
void addSymmetryButton(QToolBar* bar, EditorModel& model, const QAction* symmetry) {
    auto* button = new QToolButton;
    button->setObjectName("symmetry-button");
    button->setMenu(symmetry->menu());
    button->setPopupMode(QToolButton::InstantPopup);
    button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    button->setFocusPolicy(Qt::NoFocus);
    button->setIcon(icon("symmetry"));
    button->setToolTip(QObject::tr("Every edit and fix is repeated on the map's other sides"));
    const auto follow = [button, &model] {
        button->setText(qt(infoOf(model.map().settings.design.symmetry).label));
    };
    QObject::connect(&model, &EditorModel::settingsChanged, button, follow);
    follow();
    bar->addWidget(button);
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

    addSymmetryButton(bar, model, actions["symmetry"]);
    bar->addAction(actions["alone"]);
    bar->addSeparator();

    QList<std::pair<QAction*, QStringList>> options{
        {addNumber(bar, model, &ToolSettings::brushSize, {1, kMaxSide}, QObject::tr("Size"),
                   QObject::tr("The brush's width in cells. [ and ] change it.")),
         {"brush", "eraser", "district", "height", "protect"}},
        {addNumber(bar, model, &ToolSettings::height, {0, kMaxHeight}, QObject::tr("Metres"),
                   QObject::tr("The height that the brush sets")),
         {"height"}}};
    const auto offer = [&](const QStringList& ids, const QStringList& tools) {
        for (const QString& id : ids) {
            options.emplace_back(addButton(bar, actions[id]), tools);
        }
    };
    offer({"paint-town"}, {"brush", "eraser", "fill", "shape"});
    offer({"rectangle", "ellipse", "filled"}, {"shape"});
    offer({"mirror-across", "mirror-down"}, {"brush", "eraser", "fill", "shape", "height", "protect"});
    offer({"cut", "copy", "paste", "flip-across", "flip-down", "rotate"}, {"select", "wand"});
    offer({"copy-screen", "paste-screen", "clear-screen", "restamp"}, {"screen"});
    QList<std::pair<QAction*, EntityType>> entityButtons;
    for (const EntityChoice& choice : entityChoices()) {
        entityButtons.emplace_back(addButton(bar, actions["entity-" + qt(choice.name)]), choice.type);
    }
    QLabel* hint = hintLabel();
    bar->addWidget(hint);
    const auto follow = [options, entityButtons, hint, &model, &actions] {
        const Tool& tool = model.workspace().tool();
        for (const auto& [option, tools] : options) {
            option->setVisible(tools.contains(qt(tool.name)));
        }
        for (const auto& [button, type] : entityButtons) {
            button->setVisible(tool.name == "entity" && model.map().profile.player == Player::Walker &&
                               allows(model.map().profile, type));
        }
        hint->setText(
            model.workspace().paintsTown()
                ? QObject::tr(
                      "Painting the town with %1. The right button removes paint; V goes back to walls.")
                      .arg(qt(model.workspace().settings().paint.style.name))
                : actions["tool-" + qt(tool.name)]->statusTip());
    };
    QObject::connect(&model, &EditorModel::toolChanged, bar, follow);
    QObject::connect(&model, &EditorModel::mapReplaced, bar, follow);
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
