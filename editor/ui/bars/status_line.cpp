#include "editor/ui/bars/bars.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/widgets.h"

namespace mapkiln {

namespace {

void showAgainst(QLabel* label, const QString& name, int used, int limit) {
    label->setText(QString("%1 %2 / %3").arg(name).arg(used).arg(limit));
    QPalette palette;
    if (used > limit) {
        palette.setColor(QPalette::WindowText, qt(kErrorColour));
    }
    if (label->palette().windowText() != palette.windowText()) {
        label->setPalette(palette);
    }
}

QString placeOfPointer(const EditorModel& model) {
    const Geometry& geometry = model.map().geometry();
    const std::optional<Pointer>& pointer = model.workspace().pointer();
    const std::optional<Cell> cell = pointer ? geometry.locate(pointer->cell) : std::nullopt;
    if (!cell) {
        return {};
    }
    const LocalCell local = geometry.localOf(*cell);
    return QObject::tr("Screen %1    Cell %2,%3    World %4")
        .arg(qt(toString(geometry.screenOf(*cell))))
        .arg(local.x)
        .arg(local.y)
        .arg(qt(toString(*cell)));
}

} // namespace

QStatusBar* statusLine(const EditorModel& model) {
    auto* bar = new QStatusBar;
    bar->setSizeGripEnabled(false);
    const auto field = [&](const QString& name, const QString& help, const QString& widest) {
        QLabel* label = plainLabel();
        label->setObjectName(name);
        label->setToolTip(help);
        // A size that never changes saves laying the window out again in mid-stroke.
        label->setFixedSize(label->fontMetrics().size(0, widest) + QSize(14, 2));
        name == "pointer-place" ? bar->addWidget(label) : bar->addPermanentWidget(label);
        return label;
    };
    QLabel* place = field("pointer-place", {}, "Screen 88,88    Cell 88,88    World 888,888");
    place->setIndent(4);
    QLabel* edges =
        field("edge-points", QObject::tr("Edge points, against the cap"), "Edge points 8888 / 8888");
    QLabel* longest =
        field("longest", QObject::tr("The longest distance inside a screen, against what a byte holds"),
              "Longest 888 / 888");
    QLabel* rebake = field("rebake", QObject::tr("What the last edit rebaked, with the checks"),
                           "Baked L1 of screen 88,8 in 8.8 ms; no L2 over the cap");

    const auto followMap = [=, &model] {
        const Baker& baked = model.baked();
        showAgainst(edges, QObject::tr("Edge points"), baked.tables().edgePoints().count(),
                    baked.map().settings.edgeCap);
        showAgainst(longest, QObject::tr("Longest"), baked.tables().longestInScreen(), kL1Bound);
        rebake->setText(QObject::tr("Baked %1").arg(qt(toString(baked.lastRebuild()))));
    };
    QObject::connect(&model, &EditorModel::mapChanged, bar, followMap);
    QObject::connect(&model, &EditorModel::l2Progressed, bar, [rebake, &model] {
        rebake->setText(QObject::tr("Baking L2: %1%").arg(model.document().l2Percent()));
    });
    QObject::connect(&model, &EditorModel::toolChanged, bar,
                     [place, &model] { place->setText(placeOfPointer(model)); });
    QObject::connect(&model, &EditorModel::said, bar,
                     [bar](const QString& message) { bar->showMessage(message, 5000); });
    followMap();
    return bar;
}

} // namespace mapkiln
