#include "bake/base/wording.h"
#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"
#include "editor/ui/score/pages.h"
#include "formats/reports/batch/reports.h"
#include "formats/reports/batch/summary.h"
#include "sim/statistics/change.h"

#include <QBoxLayout>
#include <QFileDialog>
#include <QProgressBar>
#include <QPushButton>

#include <numeric>

namespace mapkiln {

namespace {

/// Keeps the listed columns of a table, or all of them, and sets numbers to the right.
QString htmlTable(const TextTable& table, std::vector<std::size_t> columns = {}) {
    if (table.empty()) {
        return {};
    }
    if (columns.empty()) {
        columns.resize(table.front().size());
        std::iota(columns.begin(), columns.end(), 0);
    }
    QString html = "<table width='100%' cellspacing='0' style='margin-bottom: 6px'>";
    for (const std::vector<std::string>& row : table) {
        html += "<tr>";
        for (const std::size_t column : columns) {
            const QString text = qt(row[column]).toHtmlEscaped();
            const bool standsOut = &row == table.data() || row.back() == toString(Verdict::Higher) ||
                                   row.back() == toString(Verdict::Lower);
            html += QString("<td align='%1' style='padding-right: 4px'>%2</td>")
                        .arg(column == 0 ? "left" : "right", standsOut ? "<b>" + text + "</b>" : text);
        }
        html += "</tr>";
    }
    return html + "</table>";
}

QString htmlLine(std::string_view text) {
    return "<div>" + qt(text).toHtmlEscaped() + "</div>";
}

class BatchPage final : public QWidget {
public:
    BatchPage(EditorModel& model, BatchRunner& runner) : model_(model), runner_(runner) {
        seeds_->setObjectName("batch-seeds");
        seeds_->setRange(0, 999);
        seeds_->setSpecialValueText(tr("Until settled"));
        seeds_->setSuffix(tr(" seeds"));
        seeds_->setToolTip(tr("How many games. At 0, the batch plays until its targets and main measures are "
                              "settled, or for %1 games.")
                               .arg(BatchPlan().maxSeeds));
        seconds_->setObjectName("batch-seconds");
        seconds_->setRange(1, 3600);
        seconds_->setValue(static_cast<int>(BatchPlan().ticks) / kTicksPerSecond);
        seconds_->setSuffix(tr(" s"));
        seconds_->setToolTip(tr("The length of each game"));
        keep_->setToolTip(
            tr("Keeps the map as it is now. Later batches play it too, and show what changed."));
        save_->setToolTip(tr("Saves the report, with all its heat maps, as one web page"));
        results_->setTextFormat(Qt::RichText);
        results_->setForegroundRole(QPalette::WindowText);
        results_->setObjectName("batch-results");
        results_->setTextInteractionFlags(Qt::TextBrowserInteraction);
        results_->setAlignment(Qt::AlignTop);
        progress_->setTextVisible(false);
        progress_->setFixedHeight(6);
        layOut();

        connect(keep_, &QPushButton::clicked, this,
                [&baseline = runner.baseline()] { baseline.map() ? baseline.drop() : baseline.keep(); });
        connect(run_, &QPushButton::clicked, this,
                [this] { runner_.isRunning() ? runner_.cancel() : runner_.start(); });
        connect(save_, &QPushButton::clicked, this, &BatchPage::saveReport);
        connect(seeds_, &QSpinBox::valueChanged, this, [this](int seeds) {
            runner_.plan().seeds = seeds > 0 ? std::optional(seeds) : std::nullopt;
        });
        connect(seconds_, &QSpinBox::valueChanged, this,
                [this](int seconds) { runner_.plan().ticks = seconds * kTicksPerSecond; });
        connect(results_, &QLabel::linkActivated, this, [this](const QString& link) {
            const CellRect place = facts_[link.toInt()].place;
            model_.setHighlight({this, Piece::of(model_.map(), place).cells()});
            emit model_.lookRequested(place);
        });
        connect(&runner, &BatchRunner::progressed, progress_, &QProgressBar::setValue);
        connect(&runner, &BatchRunner::finished, this, &BatchPage::writeResults);
        connect(&runner, &BatchRunner::changed, this, &BatchPage::refresh);
        connect(&runner.baseline(), &Baseline::changed, this, &BatchPage::refresh);
        refresh();
    }

private:
    void layOut() {
        auto* controls = new QHBoxLayout;
        for (QWidget* widget : std::initializer_list<QWidget*>{run_, seeds_, seconds_, keep_, save_}) {
            controls->addWidget(widget);
        }
        // A push button otherwise asks for 80 pixels, whatever its text.
        save_->setMinimumWidth(fontMetrics().horizontalAdvance(save_->text()) + 12);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 3, 2, 0);
        layout->setSpacing(3);
        layout->addLayout(controls);
        layout->addWidget(progress_);
        layout->addWidget(inScrollArea(results_), 1);
    }

    void refresh() {
        run_->setText(runner_.isRunning() ? tr("Cancel") : tr("Run a Batch"));
        keep_->setText(runner_.baseline().map() ? tr("Drop the Baseline") : tr("Keep as Baseline"));
        save_->setEnabled(runner_.lastRun() != nullptr);
        progress_->setVisible(runner_.isRunning());
        if (!runner_.isRunning()) {
            progress_->setValue(0);
        }
        if (!runner_.lastRun()) {
            results_->setText(
                tr("A batch plays many games in the background, with the tanks patrolling by themselves."));
        } else {
            results_->setText(
                (runner_.isStale() ? tr("Stale: the map has been edited since this batch.") : "") + html_);
        }
    }

    void writeResults() {
        const auto& [map, batch, judgements] = *runner_.lastRun();
        facts_ = placeFacts(map, batch);
        html_.clear();
        for (const Judgement& judgement : judgements) {
            if (judgement.state != TargetState::Met) {
                html_ += "<b>" +
                         htmlLine("Target " + std::string(toString(judgement.state)) + ": " +
                                  toString(judgement.target)) +
                         "</b>";
            }
        }
        TextTable table = batch.baseline ? changesTable(map, batch) : measuresTable(map, batch);
        table.front().front() = counted(batch.trials.size(), "seed");
        html_ += batch.baseline ? htmlTable(table, {0, 1, 3, 5}) + htmlLine(kChangesNote)
                                : htmlTable(table, {0, 1, 3, 4});
        html_ += htmlLine(settlingNote(map, batch));
        html_ += htmlTable(subjectsTable(map, batch, Scope::Starts));
        html_ += htmlTable(subjectsTable(map, batch, Scope::Districts));
        for (std::size_t index = 0; index < facts_.size(); ++index) {
            html_ += QString("<div><a href='%1'>%2</a></div>")
                         .arg(index)
                         .arg(qt(facts_[index].text).toHtmlEscaped());
        }
    }

    void saveReport() {
        // The map may be reloaded while a dialog is open.
        const std::shared_ptr<const BatchRunner::Run> run = runner_.lastRun();
        const std::filesystem::path source = model_.document().source();
        QFileDialog dialog(this, tr("Save the Report"), nameOf(source.parent_path()),
                           tr("Web page (*.html)"));
        dialog.setAcceptMode(QFileDialog::AcceptSave);
        dialog.setDefaultSuffix("html");
        dialog.selectFile("playtest.html");
        try {
            FileStore& files = model_.workspace().files();
            std::filesystem::path path;
            const auto write = [&] {
                const std::string name = source.empty() ? "the map" : toUtf8(source.filename());
                files.write({path, OutputKind::Other, batchHtml(run->map, run->batch, name, "the baseline")});
            };
            WriteOutcome outcome = WriteOutcome::WantsAnotherPath;
            while (outcome == WriteOutcome::WantsAnotherPath && dialog.exec() == QDialog::Accepted) {
                path = pathFromQString(dialog.selectedFiles().front());
                outcome = writeWithPrompts(files, write, writeQuestion(*this));
            }
            if (outcome == WriteOutcome::Written) {
                emit model_.said(tr("Saved %1").arg(nameOf(path)));
            }
        } catch (const FileError& error) {
            showError(this, tr("The report was not saved."), qt(error.what()));
        }
    }

    EditorModel& model_;
    BatchRunner& runner_;
    QPushButton* run_ = new QPushButton;
    QPushButton* keep_ = new QPushButton;
    QPushButton* save_ = new QPushButton(tr("Save…"));
    QSpinBox* seeds_ = new NumberField<>(model_);
    QSpinBox* seconds_ = new NumberField<>(model_);
    QProgressBar* progress_ = new QProgressBar;
    QLabel* results_ = noteLabel();
    QString html_;
    std::vector<PlaceFact> facts_;
};

} // namespace

QWidget* batchPage(EditorModel& model, BatchRunner& runner) {
    return new BatchPage(model, runner);
}

} // namespace mapkiln
