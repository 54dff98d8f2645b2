#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/playtest/play_pane.h"

#include <QApplication>
#include <QClipboard>
#include <QFontDatabase>
#include <QFormLayout>
#include <QPlainTextEdit>
#include <QPushButton>

namespace mapkiln {

QWidget* frameStatsPanel(EditorModel& model, PlayPane& pane) {
    auto* panel = new QWidget;
    auto* form = new QFormLayout(panel);
    form->setVerticalSpacing(2);
    const auto row = [&](const QString& name) {
        QLabel* label = plainLabel();
        label->setMinimumWidth(1);
        form->addRow(name, label);
        return label;
    };
    QLabel* sim = row(QObject::tr("Sim"));
    QLabel* build = row(QObject::tr("Building a frame"));
    QLabel* render = row(QObject::tr("Rendering"));
    QLabel* drawn = row(QObject::tr("Drawn"));
    QObject::connect(&pane.view(), &PlayView::statsChanged, panel, [=, &model, &pane] {
        const PlayView::FrameStats& stats = pane.view().stats;
        sim->setText(QObject::tr("%1 ms a tick").arg(model.playtest().tickTime().count() * 1000, 0, 'f', 2));
        build->setText(QObject::tr("%1 ms").arg(stats.buildMilliseconds, 0, 'f', 1));
        render->setText(QObject::tr("%1 ms at %2% scale and %3% detail")
                            .arg(stats.renderMilliseconds, 0, 'f', 1)
                            .arg(stats.scale * 100)
                            .arg(stats.detail * 100));
        drawn->setText(QObject::tr("%1 instances, %2 triangles\n%3 draws")
                           .arg(stats.cost.instances)
                           .arg(stats.cost.triangles)
                           .arg(stats.cost.draws));
    });

    QObject::connect(&pane.view(), &PlayView::changed, panel, [=, &pane] {
        for (QLabel* label : {sim, build, render, drawn}) {
            label->setText(pane.view().isFlat ? QObject::tr("Only for the 3-D view") : label->text());
        }
    });

    auto* run = new QPushButton(QObject::tr("Run Diagnostics and Copy the Report"));
    run->setToolTip(
        QObject::tr("Times this view with each layer off and at each scale. It takes some seconds."));
    auto* report = new QPlainTextEdit;
    report->setReadOnly(true);
    report->setLineWrapMode(QPlainTextEdit::NoWrap);
    report->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    report->setMinimumHeight(240);
    report->hide();
    form->addRow(run);
    form->addRow(report);
    QObject::connect(run, &QPushButton::clicked, panel, [=, &model, &pane] {
        QApplication::setOverrideCursor(Qt::BusyCursor);
        const QString text = pane.diagnose();
        QApplication::restoreOverrideCursor();
        emit model.said(text.isEmpty() ? QObject::tr("The 3-D view must be showing.")
                                       : QObject::tr("The report is on the clipboard"));
        if (!text.isEmpty()) {
            QApplication::clipboard()->setText(text);
            report->setPlainText(text);
            report->show();
        }
    });
    return inScrollArea(panel);
}

} // namespace mapkiln
