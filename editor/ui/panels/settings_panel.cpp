#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QFormLayout>
#include <QSpinBox>

namespace mapkiln {

namespace {

struct Setting {
    std::string_view name;
    std::string_view meaning;
    int min;
    int max;
    std::function<int&(Settings&)> field;
    std::function<bool(const Profile&)> applies;
};

void addRow(QFormLayout* form, EditorModel& model, const Setting& setting) {
    auto* box = new QSpinBox;
    box->setObjectName(qt(setting.name));
    box->setRange(setting.min, setting.max);
    box->setKeyboardTracking(false);
    box->setToolTip(
        QObject::tr("%1. From %2 to %3.").arg(qt(setting.meaning)).arg(setting.min).arg(setting.max));
    const QString name = qt(setting.name).replace('_', ' ');
    QLabel* label = plainLabel(name.left(1).toUpper() + name.mid(1));
    label->setToolTip(box->toolTip());
    form->addRow(label, box);
    QObject::connect(box, &QSpinBox::valueChanged, &model, [&model, setting](int value) {
        Settings settings = model.map().settings;
        setting.field(settings) = value;
        model.edit("Set " + std::string(setting.name), Patch::between(model.map().settings, settings));
    });
    const auto refresh = [=, &model] {
        const QSignalBlocker blocker(box);
        Settings settings = model.map().settings;
        Settings stock = stockSettings(model.map().profile);
        box->setValue(setting.field(settings));
        box->setSuffix(setting.field(settings) == setting.field(stock)
                           ? ""
                           : QObject::tr("  (stock: %1)").arg(setting.field(stock)));
        if (const bool applies = setting.applies(model.map().profile); applies == box->isHidden()) {
            form->setRowVisible(box, applies);
        }
    };
    QObject::connect(&model, &EditorModel::mapChanged, box, refresh);
    box->show();
    refresh();
}

} // namespace

QWidget* settingsPanel(EditorModel& model) {
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setVerticalSpacing(3);
    addRow(form, model,
           {"edge_cap", "The most edge points that your game has room for", 0, kMaxEdgePoints,
            [](Settings& settings) -> int& { return settings.edgeCap; },
            [](const Profile& profile) { return !profile.hasFixedShape; }});
    for (const Tunable& tunable : kTunables) {
        addRow(form, model,
               {tunable.name, tunable.meaning, tunable.min, tunable.max,
                [field = tunable.field](Settings& settings) -> int& { return settings.tunables.*field; },
                [&tunable](const Profile& profile) { return !tunable.needsSwarm || profile.hasSwarm; }});
    }
    const auto always = [](const Profile& /*profile*/) { return true; };
    addRow(form, model,
           {"high_from", "The height in metres at which ground counts as high", 1, kMaxHeight,
            [](Settings& settings) -> int& { return settings.highGround.from; }, always});
    addRow(form, model,
           {"high_percent", "A high cell's territory score, as a percentage of a normal cell's", 100, 200,
            [](Settings& settings) -> int& { return settings.highGround.percent; }, always});
    return inScrollArea(panel);
}

} // namespace mapkiln
