#include "bake/base/wording.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/playtest/play_controls.h"

#include <QBoxLayout>
#include <QComboBox>
#include <QProxyStyle>
#include <QSlider>
#include <QToolBar>
#include <QToolButton>

namespace mapkiln {

namespace {

/// A click on a slider's groove goes to that place, rather than a page toward it.
class JumpingStyle final : public QProxyStyle {
public:
    JumpingStyle() : QProxyStyle("fusion") {}

    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* more) const override {
        return hint == SH_Slider_AbsoluteSetButtons ? static_cast<int>(Qt::LeftButton)
                                                    : QProxyStyle::styleHint(hint, option, widget, more);
    }
};

QString playStatusText(const Game& game, const Packing& packing) {
    const std::optional<TankNumber> tank = selectedTank(game.tanks());
    QStringList parts;
    if (game.walker()) {
        parts.append(
            QObject::tr("Walker: %1")
                .arg(qt(packing.isTrivial() ? describePosition(game.world().geometry(), game.walker()->feet)
                                            : "cell " + packing.nameOf(cellOf(game.walker()->feet)))));
    }
    if (tank) {
        parts.append(qt(describeTank(game, packing, *tank)));
    }
    if (game.walker() && game.now() == 0) {
        parts.append(QObject::tr("W A S D walks"));
    }
    return parts.isEmpty() ? QObject::tr("Click a tank, then a cell") : parts.join(".  ");
}

void seek(Playtest& playtest, Tick tick) {
    // A tick takes about 0.2 ms, or several if walls were painted in it, so this many are not noticed.
    constexpr Tick kMaxTicksAtOnce = 10;
    if (playtest.timeline().ticksToReach(tick) <= kMaxTicksAtOnce) {
        playtest.seek(tick);
        return;
    }
    playtest.setRunning(false);
    Timeline timeline = playtest.timeline();
    if (runModalJob(QObject::tr("Playing to tick %1…").arg(tick),
                    [&](const Progress& progress) { timeline.seek(tick, progress); })) {
        playtest.adopt(std::move(timeline));
    }
}

} // namespace

QWidget* playToolBar(const Actions& actions, EditorModel& model) {
    auto* bar = new QToolBar;
    bar->setIconSize({16, 16});
    bar->layout()->setSpacing(0);
    const auto add = [&](const QStringList& ids) {
        for (const QString& id : ids) {
            bar->addAction(actions[id]);
        }
    };
    add({"play", "step", "restart"});
    auto* speed = new QComboBox;
    speed->setObjectName("speed");
    speed->setToolTip(QObject::tr("Speed"));
    speed->setFocusPolicy(Qt::NoFocus);
    speed->addItems({"¼×", "½×", "1×", "2×", "4×", "8×"});
    speed->setCurrentIndex(2);
    QObject::connect(speed, &QComboBox::currentIndexChanged, &model,
                     [&model](int index) { model.playtest().setSpeed((1 << index) / 4.0); });
    bar->addWidget(speed);
    bar->addSeparator();
    add({"follow-none", "follow-0", "follow-1", "follow-2", "follow-3", "follow-walker"});
    bar->addSeparator();
    add({"flat", "paint-here", "full-screen"});
    return bar;
}

QWidget* playStatusRows(const Actions& actions, EditorModel& model) {
    auto* record = new QSlider(Qt::Horizontal);
    record->setObjectName("record");
    record->setToolTip(QObject::tr("The playtest's timeline. Drag to rewind; a command then discards "
                                   "everything after that tick, and an edit sets it aside."));
    record->setFocusPolicy(Qt::NoFocus);
    record->setStyle(new JumpingStyle);
    record->style()->setParent(record);
    QLabel* tick = plainLabel();
    tick->setFixedSize(tick->fontMetrics().size(0, "Tick 888888"));
    QLabel* status = hintLabel();
    status->setObjectName("play-status");
    status->setIndent(0);
    auto* bringBack = new QToolButton;
    bringBack->setObjectName("bring-back-button");
    bringBack->setFocusPolicy(Qt::NoFocus);
    bringBack->setToolTip(actions["bring-back"]->toolTip());
    QObject::connect(bringBack, &QToolButton::clicked, actions["bring-back"], &QAction::trigger);
    auto* rows = new QWidget;
    auto* layout = new QGridLayout(rows);
    layout->setContentsMargins(6, 2, 6, 2);
    layout->setVerticalSpacing(0);
    layout->addWidget(tick, 0, 0);
    layout->addWidget(record, 0, 1);
    layout->addWidget(bringBack, 0, 2);
    layout->addWidget(status, 1, 0, 1, 3);

    QObject::connect(record, &QSlider::valueChanged, &model, [&model](int value) {
        seek(model.playtest(), value);
        emit model.played();
    });
    const auto refresh = [=, &model] {
        const Game& game = model.playtest().game();
        const QSignalBlocker blocker(record);
        record->setMaximum(static_cast<int>(model.playtest().timeline().length()));
        record->setValue(static_cast<int>(game.now()));
        tick->setText(QObject::tr("Tick %1").arg(game.now()));
        status->setText(playStatusText(game, model.map().settings.packing));
        const std::span<const Playtest::SetAside> setAside = model.playtest().setAside();
        bringBack->setVisible(!setAside.empty());
        if (!setAside.empty()) {
            bringBack->setText(
                QObject::tr("Bring Back %1").arg(qt(counted(setAside.back().timeline.length(), "Tick"))));
        }
    };
    QObject::connect(&model, &EditorModel::played, rows, refresh);
    refresh();
    return rows;
}

} // namespace mapkiln
