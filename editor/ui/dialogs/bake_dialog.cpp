#include "bake/art/mesh_slots.h"
#include "bake/base/wording.h"
#include "bake/map/styles.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/editor_model.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"
#include "formats/baked/emitter.h"
#include "formats/baked/save_bake.h"
#include "formats/io/file_error.h"

#include <QCheckBox>
#include <QDir>
#include <QFileDialog>
#include <QFormLayout>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSettings>
#include <QValidator>

namespace mapkiln {

namespace {

class BakeDialog final : public QDialog {
public:
    BakeDialog(QWidget* parent, EditorModel& model) : QDialog(parent), model_(model) {
        const Baker& baked = model.baked();
        const std::filesystem::path& source = model.document().source();
        setWindowTitle(tr("Bake"));
        setMinimumWidth(560);
        settings_.beginGroup("bakes/" + nameOf(source).toUtf8().toHex());
        const QString beside = source.empty() ? QDir::currentPath() : nameOf(source.parent_path());
        folder_->setObjectName("folder");
        folder_->setText(settings_.value("folder", QDir(beside).filePath("baked")).toString());
        auto* browse = new QPushButton(tr("Choose…"));
        browse->setAutoDefault(false);
        connect(browse, &QPushButton::clicked, this, [this] {
            if (const QString chosen =
                    QFileDialog::getExistingDirectory(this, tr("Bake Into"), folder_->text());
                !chosen.isEmpty()) {
                folder_->setText(chosen);
            }
        });
        auto* folderRow = new QHBoxLayout;
        folderRow->addWidget(folder_, 1);
        folderRow->addWidget(browse);
        auto* form = new QFormLayout(this);
        form->addRow(tr("Into"), folderRow);
        prefix_->setText(settings_.value("prefix").toString());
        prefix_->setPlaceholderText(tr("Optional: lets several maps link into one program"));
        prefix_->setValidator(
            new QRegularExpressionValidator(QRegularExpression("([A-Za-z][A-Za-z0-9_]*)?"), this));
        form->addRow(tr("Prefix"), prefix_);
        for (const Emitter& emitter : allEmitters()) {
            auto* box = new QCheckBox(qt(emitter.name));
            box->setObjectName(box->text());
            form->addRow(box, noteLabel(qt(emitter.summary)));
            choices_.append(box);
        }
        tickChoices();
        connect(folder_, &QLineEdit::textChanged, this, &BakeDialog::tickNeededPlacements);
        if (baked.map().profile.dialect == CDialect::TankCombat && bindsTownArt(baked.map().settings.art)) {
            form->addRow(noteLabel(
                tr("This map has art for the town, which reaches the game only if town-meshes is ticked.")));
        }
        if (baked.map().profile.dialect == CDialect::TankCombat && isPainted(baked.map())) {
            form->addRow(noteLabel(
                tr("This map is painted. The game draws that only with paint and town-meshes ticked.")));
        }
        const int errors = countFindings(baked.findings()).errors;
        force_->setText(tr("Bake despite %1, which will break the game").arg(qt(counted(errors, "error"))));
        form->addRow(force_);
        force_->setVisible(errors > 0);
        report_->setObjectName("report");
        report_->setReadOnly(true);
        form->addRow(report_);
        report_->hide();
        form->addRow(buttons_);
    }

    void accept() override {
        BakeRequest request{{},
                            force_->isChecked(),
                            prefix_->text().toStdString(),
                            model_.document().source().parent_path(),
                            model_.gameArtOverride(),
                            pathFromQString(folder_->text())};
        settings_.setValue("prefix", prefix_->text());
        for (const QCheckBox* box : choices_) {
            settings_.setValue(box->objectName(), box->isChecked());
            if (box->isChecked()) {
                request.emitters.push_back(box->objectName().toStdString());
            }
        }
        settings_.setValue("folder", folder_->text());
        try {
            if (request.emitters.empty() || folder_->text().isEmpty()) {
                throw BakeRefused("choose a folder, and at least one thing to write");
            }
            bake(request);
        } catch (const BakeRefused& refusal) {
            showError(this, tr("Nothing was baked."), tr("The reason: %1.").arg(refusal.what()));
        } catch (const FileError& error) {
            showError(this, tr("Nothing was baked."), error.what());
        }
    }

private:
    bool isDefault(const QString& emitter) const {
        const BakeRequest request{.emitters = {},
                                  .prefix = prefix_->text().toStdString(),
                                  .folder = pathFromQString(folder_->text())};
        return std::ranges::count(defaultEmitters(model_.map(), request), emitter.toStdString()) > 0;
    }

    void tickChoices() {
        for (QCheckBox* box : choices_) {
            box->setChecked(settings_.value(box->objectName(), isDefault(box->objectName())).toBool());
        }
        tickNeededPlacements();
    }

    void tickNeededPlacements() {
        if (isDefault("placements")) {
            findChild<QCheckBox*>("placements")->setChecked(true);
        }
    }

    void bake(const BakeRequest& request) {
        FileStore::checkFolder(request.folder);
        Baker baked = model_.baked();
        FileStore files = model_.workspace().files();
        BakeOutput output;
        std::vector<bool> isWritten;
        const auto work = [&](const Progress& progress) {
            baked.finishL2(progress);
            baked.finishProof(progress);
            output = bakeFiles(baked, request, progress);
            progress.throwIfCancelled();
            isWritten = saveBake(files, output, request.folder);
        };
        if (!runModalJob(tr("Baking…"), work)) {
            return;
        }

        const auto written = std::count(isWritten.begin(), isWritten.end(), true);
        const QString summary = tr("Wrote %1 in %2; %3 unchanged")
                                    .arg(qt(counted(written, "file")), folder_->text())
                                    .arg(std::ssize(isWritten) - written);
        emit model_.said(summary);
        // The dialog stays open, as the status bar has no room for the sizes and the notes.
        std::string report = bakeReport(output, {}, isWritten);
        for (const FileNote& note : output.notes) {
            report += note.where + ": note: " + note.text + "\n";
        }
        report_->setPlainText(summary + "\n" + qt(report).trimmed());
        report_->show();
        buttons_->button(QDialogButtonBox::Cancel)->setText(tr("Close"));
        buttons_->button(QDialogButtonBox::Cancel)->setDefault(true);
        buttons_->button(QDialogButtonBox::Cancel)->setFocus();
    }

    EditorModel& model_;
    QLineEdit* prefix_ = new QLineEdit;
    QSettings settings_;
    QLineEdit* folder_ = new QLineEdit;
    QList<QCheckBox*> choices_;
    QCheckBox* force_ = new QCheckBox;
    QPlainTextEdit* report_ = new QPlainTextEdit;
    QDialogButtonBox* buttons_ = dialogButtons(*this, tr("Bake"));
};

} // namespace

void askAndBake(QWidget* parent, EditorModel& model) {
    BakeDialog(parent, model).exec();
}

} // namespace mapkiln
