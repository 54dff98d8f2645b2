#include "editor/ui/files/map_files.h"

#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/files/conflict_questions.h"
#include "editor/ui/jobs/modal_job.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "formats/import/walls/layer_choice.h"
#include "formats/io/file_error.h"
#include "formats/io/files.h"
#include "formats/maps/map_format.h"
#include "formats/native/linked_map.h"
#include "formats/writing/save_map.h"

#include <QFileDialog>
#include <QPushButton>
#include <QSettings>

namespace mapkiln {

namespace {

constexpr int kMaxRecent = 10;

void remember(const std::filesystem::path& path) {
    QStringList recent = MapFiles::recentFiles();
    recent.removeAll(nameOf(path));
    recent.prepend(nameOf(path));
    QSettings().setValue("recent", recent.mid(0, kMaxRecent));
}

QString listOf(const std::vector<std::string>& parts) {
    QStringList list;
    for (const std::string& part : parts) {
        list.append(qt(part));
    }
    return list.join(", ");
}

QString patternsOf(const MapFormat& format) {
    QStringList patterns;
    for (const std::string_view extension : format.endings) {
        patterns.append("*" + qt(extension));
    }
    return patterns.join(' ');
}

/// Returns whether the user must choose import options. Throws if another tool's file is invalid.
bool needsImportOptions(const SourceFile& file) {
    if (formatOf(file).isNative()) {
        return false;
    }
    try {
        const auto [map, source] = importMap(file);
        return source.hadChoice || source.isProfileGuessed || !map.geometry().hasScreens();
    } catch (const UnknownLayer&) {
        return true;
    }
}

} // namespace

MapFiles::MapFiles(EditorModel& model, QWidget& window)
    : model_(model), window_(window), watch_(model, window) {}

QStringList MapFiles::recentFiles() {
    return QSettings().value("recent").toStringList();
}

QString MapFiles::name() const {
    if (source().empty()) {
        return tr("Untitled");
    }
    if (model_.map().settings.link) {
        return nameOf(source().filename()) + tr(" (linked)");
    }
    return nameOf(source().filename()) + (model_.document().path().empty() ? tr(" (imported)") : "");
}

void MapFiles::finishEditing() {
    finishTyping();
    model_.workspace().release();
}

void MapFiles::makeNew() {
    finishEditing();
    if (std::optional<Map> map = askForNewMap(&window_); map && mayClose()) {
        model_.workspace().editDocument().replace(std::move(*map));
        emit model_.lookRequested(model_.map().geometry().cells());
    }
}

void MapFiles::chooseAndOpen(ImportPrompt prompt) {
    finishEditing();
    QStringList patterns;
    for (const MapFormat& format : mapFormats()) {
        patterns.append(patternsOf(format));
    }
    const QString chosen = QFileDialog::getOpenFileName(
        &window_, prompt == ImportPrompt::Always ? tr("Import Map") : tr("Open Map"),
        nameOf(source().parent_path()), tr("Maps (%1);;All files (*)").arg(patterns.join(' ')));
    if (!chosen.isEmpty()) {
        open(pathFromQString(chosen), prompt);
    }
}

void MapFiles::open(const std::filesystem::path& path, ImportPrompt prompt) {
    finishEditing();
    try {
        const SourceFile file = readFile(path);
        bool asks = prompt == ImportPrompt::Always;
        if (!runModalJob(tr("Reading the map…"), [&](const Progress& progress) {
                asks = asks || needsImportOptions(file);
                progress.throwIfCancelled();
            })) {
            return;
        }
        const std::optional<ImportChoice> choice = asks ? askHowToImport(&window_, file) : ImportChoice{};
        // Saving first may change the very file, so it is read again after the question.
        if (choice && mayClose()) {
            choice->links ? link(path, choice->options) : adopt(readFile(path), choice->options);
        }
    } catch (const FileError& error) {
        showError(&window_, tr("The map could not be opened."), error.what());
    }
}

void MapFiles::adopt(const SourceFile& file, const ImportOptions& options) {
    std::optional<DiskVersion> version;
    if (!runModalJob(tr("Reading the map…"),
                     [&](const Progress& progress) {
                         version = DiskVersion::of(file, options);
                         progress.throwIfCancelled();
                     }) ||
        !model_.workspace().editDocument().open(std::move(*version))) {
        return;
    }
    for (const std::string& note : model_.document().base()->import.source.noteTexts()) {
        emit model_.said(tr("Note: %1").arg(qt(note)));
    }
    remember(source());
    emit model_.lookRequested(model_.map().geometry().cells());
}

bool MapFiles::save() {
    finishEditing();
    return model_.document().path().empty() ? saveAs()
                                            : saveTo(std::filesystem::path(model_.document().path()));
}

std::optional<std::filesystem::path> MapFiles::chooseMapFile(const QString& title,
                                                             const std::filesystem::path& like) {
    const MapFormat& native = mapFormats().front();
    QFileDialog dialog(&window_, title, nameOf(like.parent_path()),
                       tr("Mapkiln maps (%1);;All files (*)").arg(patternsOf(native)));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(qt(native.endings.front()));
    dialog.selectFile((like.empty() ? "untitled" : QFileInfo(nameOf(like)).baseName()) +
                      qt(native.endings.front()));
    return dialog.exec() == QDialog::Accepted ? std::optional(pathFromQString(dialog.selectedFiles().front()))
                                              : std::nullopt;
}

bool MapFiles::saveAs() {
    finishEditing();
    const std::optional<std::filesystem::path> path = chooseMapFile(tr("Save Map"), source());
    return path && saveTo(*path);
}

void MapFiles::link(const std::filesystem::path& from, const ImportOptions& options) {
    while (const std::optional<std::filesystem::path> path = chooseMapFile(tr("Save Linked Map"), from)) {
        if (!formatToWrite(*path).isNative()) {
            throw FileError(*path, "only a Mapkiln map can be linked, so its name must end in .kiln.json");
        }
        const Import import = linkTo({&from, 1}, options, *path);
        FileStore files;
        files.noteInputs(import.source.members);
        const WriteOutcome outcome = writeWithPrompts(
            files, [&] { saveMap(files, import.map, *path, mapFormats().front()); }, writeQuestion(window_));
        if (outcome == WriteOutcome::Written) {
            adopt(readFile(*path));
        }
        if (outcome != WriteOutcome::WantsAnotherPath) {
            return;
        }
    }
}

void MapFiles::writeBack() {
    finishEditing();
    askAndWriteBack(&window_, model_);
}

void MapFiles::settleAbsentLevels() {
    finishEditing();
    askAboutAbsentLevels(&window_, model_);
}

bool MapFiles::saveTo(const std::filesystem::path& path) {
    try {
        Document& document = model_.workspace().editDocument();
        if (const QString lost = listOf(formatToSave(document.files(), path).loses(document.map()));
            !lost.isEmpty()) {
            Message question(&window_, QMessageBox::Question,
                             tr("%1 cannot store %2.").arg(nameOf(path.filename()), lost),
                             tr("A Mapkiln map keeps everything."));
            const QPushButton* native =
                question.addButton(tr("Save as a &Mapkiln Map…"), QMessageBox::AcceptRole);
            question.addButton(QMessageBox::Cancel);
            question.exec();
            return question.clickedButton() == native && saveAs();
        }
        document.requireRoomForAbsent(path);
        if (document.map().settings.link && document.hasWallEdits() && !askAndWriteBack(&window_, model_)) {
            return false;
        }
        if (const WriteOutcome outcome = saveDocument(document, path, writeQuestion(window_));
            outcome != WriteOutcome::Written) {
            return outcome == WriteOutcome::WantsAnotherPath && saveAs();
        }
        remember(path);
        emit model_.said(tr("Saved %1").arg(nameOf(path)));
        return true;
    } catch (const FileError& error) {
        showError(&window_,
                  tr("The map was not saved. The file is unchanged, and your edits are still here."),
                  error.what());
        return false;
    }
}

void MapFiles::exportAs() {
    finishEditing();
    QMap<QString, QString> extensions;
    // The format that the map came from, if it can be written. Otherwise Tiled, which keeps the most.
    const QString sourceEnding = nameOf(source().extension()).toLower();
    QString suggested;
    for (const MapFormat& format : mapFormats().subspan(1)) {
        if (format.write != nullptr) {
            const QString filter = QString("%1 (%2)").arg(qt(format.name), patternsOf(format));
            extensions.insert(filter, qt(format.endings.front()));
            if ((!nameOf(source()).endsWith(qt(mapFormats().front().endings.front())) &&
                 patternsOf(format).split(' ').contains("*" + sourceEnding)) ||
                (suggested.isEmpty() && format.endings.front() == ".tmx")) {
                suggested = filter;
            }
        }
    }
    QFileDialog dialog(&window_, tr("Export Map"), nameOf(source().parent_path()),
                       extensions.keys().join(";;"));
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.selectNameFilter(suggested);
    dialog.setDefaultSuffix(extensions.value(suggested));
    connect(&dialog, &QFileDialog::filterSelected, &dialog,
            [&](const QString& filter) { dialog.setDefaultSuffix(extensions.value(filter)); });
    if (dialog.exec() != QDialog::Accepted) {
        return;
    }
    try {
        const QString name = dialog.selectedFiles().front();
        Document& document = model_.workspace().editDocument();
        QString lost;
        const auto write = [&] {
            const std::filesystem::path path = pathFromQString(name);
            Map map = unlinked(document.map());
            moveSettings(map.settings, document.path().parent_path(), path.parent_path());
            lost = listOf(saveMap(document.files(), map, path, formatToWrite(path)).lost);
        };
        if (const WriteOutcome outcome = writeWithPrompts(document.files(), write, writeQuestion(window_));
            outcome != WriteOutcome::Written) {
            return outcome == WriteOutcome::WantsAnotherPath ? exportAs() : void();
        }
        emit model_.said(tr("Exported %1").arg(name));
        if (!lost.isEmpty()) {
            Message(&window_, QMessageBox::Information,
                    tr("%1 was written, but cannot store %2.").arg(name, lost),
                    tr("The map in the window still has them."))
                .exec();
        }
    } catch (const FileError& error) {
        showError(&window_, tr("The map was not exported."), error.what());
    }
}

void MapFiles::bake() {
    finishEditing();
    askAndBake(&window_, model_);
}

bool MapFiles::mayClose() {
    finishEditing();
    if (!model_.workspace().editDocument().isModified()) {
        return true;
    }
    Message question(&window_, QMessageBox::Question, tr("Save the changes to %1?").arg(name()),
                     tr("Your changes will be lost if you do not save them."));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

} // namespace mapkiln
