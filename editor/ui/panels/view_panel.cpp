#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/playtest/play_view.h"

#include <QActionGroup>
#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QSlider>
#include <QSpinBox>

#include <cmath>

namespace mapkiln {

namespace {

/// A slider that runs from the range's first end to its second, linearly or logarithmically.
QSlider* cameraSlider(PlayView& view, double Camera::*field, Range range, bool isLogarithmic) {
    constexpr int kNotches = 300;
    auto* slider = new QSlider(Qt::Horizontal);
    slider->setMaximum(kNotches);
    QObject::connect(slider, &QSlider::valueChanged, &view, [=, &view](int notch) {
        const double part = 1.0 * notch / kNotches;
        view.rig.lens().*field = isLogarithmic ? range.min * std::pow(range.max / range.min, part)
                                               : std::lerp(range.min, range.max, part);
        emit view.changed();
    });
    const auto refresh = [=, &view] {
        const QSignalBlocker blocker(slider);
        const double value = view.rig.camera().*field;
        const double part = isLogarithmic ? std::log(value / range.min) / std::log(range.max / range.min)
                                          : (value - range.min) / (range.max - range.min);
        slider->setValue(static_cast<int>(std::lround(part * kNotches)));
        slider->setToolTip(QString::number(value, 'f', 0) +
                           (isLogarithmic ? QObject::tr(" cells away") : "°"));
    };
    QObject::connect(&view, &PlayView::changed, slider, refresh);
    refresh();
    return slider;
}

QLayout* toggles(const Actions& actions) {
    auto* grid = new QGridLayout;
    grid->setVerticalSpacing(2);
    for (const char* id : {"town", "trees", "lights", "boxes", "play-findings", "play-minimap", "interpolate",
                           "adapt-scale", "full-quality", "slide"}) {
        QAction* action = actions[id];
        auto* box = new QCheckBox(action->text());
        box->setToolTip(action->statusTip());
        box->setChecked(action->isChecked());
        QObject::connect(box, &QCheckBox::clicked, action, &QAction::trigger);
        QObject::connect(action, &QAction::toggled, box, &QCheckBox::setChecked);
        grid->addWidget(box, grid->count() / 3, grid->count() % 3);
    }
    return grid;
}

QComboBox* choiceOf(const QActionGroup& group) {
    auto* box = new QComboBox;
    for (QAction* action : group.actions()) {
        box->addItem(action->text());
        box->setCurrentIndex(action->isChecked() ? box->count() - 1 : box->currentIndex());
        QObject::connect(action, &QAction::toggled, box, [box, action](bool isOn) {
            box->setCurrentText(isOn ? action->text() : box->currentText());
        });
    }
    QObject::connect(box, &QComboBox::activated, &group,
                     [&group](int index) { group.actions()[index]->trigger(); });
    return box;
}

} // namespace

QWidget* viewPanel(EditorModel& model, PlayView& view, const Actions& actions) {
    auto* seed = new NumberField<>(model);
    seed->setObjectName("seed");
    seed->setRange(0, std::numeric_limits<GameSeed>::max());
    seed->setValue(kFirstSeed);
    seed->setToolTip(QObject::tr("The random seed that places the swarm. The game uses %1.").arg(kFirstSeed));
    QObject::connect(seed, &QSpinBox::valueChanged, &model, [&model](int value) {
        model.playtest().setSeed(static_cast<GameSeed>(value));
        emit model.played();
    });
    QLabel* swarm = plainLabel();
    swarm->setObjectName("swarm-counts");
    swarm->setMinimumWidth(1);
    const auto refresh = [=, &model] {
        const SwarmCounts counts = countSwarm(model.playtest().game());
        swarm->setText(model.map().profile.hasSwarm ? QObject::tr("%1 hunting, %2 dead, %3 stuck in walls")
                                                          .arg(counts.hunting)
                                                          .arg(counts.dead)
                                                          .arg(counts.inWalls)
                                                    : QObject::tr("This game has none"));
        seed->setEnabled(model.map().profile.hasSwarm);
    };
    auto* delay = new QTimer(swarm);
    delay->setSingleShot(true);
    delay->setInterval(EditorModel::kPanelDelay);
    QObject::connect(delay, &QTimer::timeout, swarm, refresh);
    QObject::connect(&model, &EditorModel::played, delay, [delay] {
        if (!delay->isActive()) {
            delay->start();
        }
    });
    refresh();

    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setVerticalSpacing(4);
    form->addRow(QObject::tr("Look"), choiceOf(*actions["look-game"]->actionGroup()));
    form->addRow(QObject::tr("Mites"), swarm);
    form->addRow(QObject::tr("Seed"), seed);
    form->addRow(QObject::tr("Zoom"), cameraSlider(view, &Camera::distance,
                                                   {Camera::kDistances.max, Camera::kDistances.min}, true));
    form->addRow(QObject::tr("Pitch"), cameraSlider(view, &Camera::pitch, Camera::kPitches, false));
    form->addRow(QObject::tr("Turn"), cameraSlider(view, &Camera::yaw, {-180, 180}, false));
    form->addRow(QObject::tr("Field of view"),
                 cameraSlider(view, &Camera::fieldOfView, Camera::kFieldsOfView, false));
    form->addRow(QObject::tr("Sun"), choiceOf(*actions["shadows-no"]->actionGroup()));
    form->addRow(toggles(actions));
    return inScrollArea(panel);
}

} // namespace mapkiln
