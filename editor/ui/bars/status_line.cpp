#include "bake/base/wording.h"
#include "editor/ui/bars/bars.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/widgets.h"

#include <QToolButton>

namespace mapkiln {

namespace {

void showUsage(QLabel* label, const QString& name, int used, int limit) {
    label->setText(QString("%1 %2 / %3").arg(name).arg(used).arg(limit));
    QPalette palette;
    if (used > limit) {
        palette.setColor(QPalette::WindowText, qt(kErrorColour));
    }
    label->setPalette(palette);
}

QString pointerPositionText(const EditorModel& model) {
    const Geometry& geometry = model.map().geometry();
    const std::optional<Pointer>& pointer = model.workspace().pointer();
    const std::optional<Cell> cell = pointer ? geometry.locate(pointer->cell) : std::nullopt;
    if (!cell || !model.browser().shown().contains(*cell)) {
        return {};
    }
    if (!geometry.hasScreens() || !model.map().settings.packing.isTrivial()) {
        return QObject::tr("Cell %1").arg(qt(model.map().nameOf(*cell)));
    }
    const LocalCell local = geometry.localOf(*cell);
    if (const District* district = model.map().districtAt(*cell)) {
        return QObject::tr("World %1    %2").arg(qt(toString(*cell)), qt(district->name));
    }
    return QObject::tr("Screen %1    Cell %2,%3    World %4")
        .arg(qt(toString(geometry.screenOf(*cell))))
        .arg(local.x)
        .arg(local.y)
        .arg(qt(toString(*cell)));
}

/// Counts the notes on how the map was read, and shows them when clicked.
QToolButton* notesButton(const EditorModel& model) {
    auto* button = new QToolButton;
    button->setObjectName("notes");
    button->setToolTip(QObject::tr(
        "What was taken for the walls and the start, and anything that was guessed or left out."));
    button->hide();
    QObject::connect(&model, &EditorModel::documentChanged, button, [button, &model] {
        const std::size_t count =
            model.document().base() ? model.document().base()->import.source.notes.size() : 0;
        button->setText(qt(counted(count, "note")));
        button->setVisible(count > 0);
    });
    QObject::connect(button, &QToolButton::clicked, button, [button, &model] {
        QStringList lines;
        for (const std::string& note : model.document().base()->import.source.noteTexts()) {
            lines.append("• " + qt(note));
        }
        Message(button->window(), QMessageBox::Information, QObject::tr("How the map was read"),
                lines.join('\n'))
            .exec();
    });
    return button;
}

} // namespace

QStatusBar* statusLine(const EditorModel& model) {
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    // On a narrow screen the last field is cut short, rather than the window being made too wide.
    bar->setMinimumWidth(1);
    const auto field = [&](const QString& name, const QString& help, const QString& widest) {
        QLabel* label = plainLabel();
        label->setObjectName(name);
        label->setToolTip(help);
        // A fixed size keeps the fields from moving as their text changes.
        label->setFixedSize(label->fontMetrics().size(0, widest) + QSize(14, 2));
        name == "pointer-place" ? bar->addWidget(label) : bar->addPermanentWidget(label);
        return label;
    };
    QLabel* place = field("pointer-place",
                          QObject::tr("The screen under the pointer, the cell within that screen,\n"
                                      "and the same cell counted from the corner of the world."),
                          "Screen 88,88    Cell 88,88    World 888,888");
    place->setIndent(4);
    bar->addPermanentWidget(notesButton(model));
    QLabel* edges =
        field("edge-points",
              QObject::tr("Edge points are the open cells where a route can cross into the next screen.\n"
                          "The second number is the most that the game has room for."),
              "Edge points 8888 / 8888");
    QLabel* longest = field("longest",
                            QObject::tr("The most steps needed to get between two cells of one screen.\n"
                                        "The second number is the most that the game can store."),
                            "Longest path 888 / 888");
    // `toString(Rebuild)` is at most 62 characters, the length of this sample.
    QLabel* rebake = field("rebake",
                           QObject::tr("Which routes were recalculated (rebaked) after the last edit,\n"
                                       "and how long that took, including the check for problems."),
                           "Rebaked screen 88,88 and routes between screens in 888888.8 ms");

    const auto followMap = [=, &model] {
        const Baker& baked = model.baked();
        edges->setVisible(baked.map().geometry().hasScreens());
        longest->setVisible(baked.map().geometry().hasScreens());
        showUsage(edges, QObject::tr("Edge points"), baked.tables().edgePointCount(),
                  baked.map().settings.edgeCap);
        showUsage(longest, QObject::tr("Longest path"), baked.tables().longestInScreen(), kL1Bound);
        rebake->setText(model.document().l2Failure() ? QObject::tr("Baking routes between screens failed")
                                                     : qt(toString(baked.lastRebuild())));
    };
    QObject::connect(&model, &EditorModel::panelsDue, bar, followMap);
    QObject::connect(&model, &EditorModel::l2Progressed, bar, [rebake, &model] {
        rebake->setText(QObject::tr("Baking routes between screens: %1%").arg(model.document().l2Percent()));
    });
    QObject::connect(&model, &EditorModel::toolChanged, bar,
                     [place, &model] { place->setText(pointerPositionText(model)); });
    // Qt hides the label behind a message, but shows it again whenever the bar is laid out.
    QObject::connect(bar, &QStatusBar::messageChanged, place,
                     [place](const QString& message) { place->setVisible(message.isEmpty()); });
    QObject::connect(&model, &EditorModel::said, bar,
                     [bar](const QString& message) { bar->showMessage(message, 5000); });
    followMap();
    return bar;
}

} // namespace mapkiln
