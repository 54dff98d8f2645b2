#include "editor/ui/files/conflict_questions.h"

#include "editor/ui/look/widgets.h"
#include "editor/ui/qt_values.h"

#include <QPushButton>

namespace mapkiln {

namespace {

QString describeMerge(const Merge& merge) {
    if (merge.conflicts.empty()) {
        return QObject::tr("Merging keeps both those changes and yours.");
    }
    constexpr std::size_t kMaxListed = 6;
    QStringList lines{
        QObject::tr("Merging keeps both sets of changes, except that yours (\"ours\") win here:")};
    for (const std::string& conflict :
         std::span(merge.conflicts).first(std::min(merge.conflicts.size(), kMaxListed))) {
        lines.append("• " + qt(conflict));
    }
    if (merge.conflicts.size() > kMaxListed) {
        lines.append(QObject::tr("and %1 more").arg(merge.conflicts.size() - kMaxListed));
    }
    return lines.join('\n');
}

/// The headline, with %1 for the file's name, and what overwriting would do.
std::pair<QString, QString> describeConflict(WriteConflict::Reason reason) {
    switch (reason) {
    case WriteConflict::Reason::Changed:
        return {QObject::tr("%1 has been changed by another program."),
                QObject::tr("Overwriting it loses those changes.")};
    case WriteConflict::Reason::HoldsMore:
        return {QObject::tr("%1 holds more than a map, such as other layers, tile sets or code."),
                QObject::tr("Overwriting it loses all of those.")};
    case WriteConflict::Reason::IsInput:
        return {QObject::tr("The open map depends on %1."),
                QObject::tr("Overwriting it loses its contents.")};
    case WriteConflict::Reason::IsMap: break;
    }
    return {QObject::tr("%1 is a map."), QObject::tr("Overwriting it loses that map.")};
}

} // namespace

AskAboutWrite writeQuestion(QWidget& parent) {
    return [&parent](const WriteConflict& conflict, const Merge* merge) {
        const auto [headline, loss] = describeConflict(conflict.reason());
        Message question(&parent, QMessageBox::Warning,
                         headline.arg(nameOf(conflict.found().path.filename())),
                         merge != nullptr ? loss + "\n" + describeMerge(*merge) : loss);
        QPushButton* merges =
            merge != nullptr ? question.addButton(QObject::tr("&Merge and Save"), QMessageBox::AcceptRole)
                             : nullptr;
        QPushButton* elsewhere = question.addButton(QObject::tr("Save &Elsewhere…"), QMessageBox::AcceptRole);
        const QPushButton* overwrite =
            question.addButton(QObject::tr("&Overwrite"), QMessageBox::DestructiveRole);
        question.addButton(QMessageBox::Cancel);
        question.setDefaultButton(merge != nullptr && merge->conflicts.empty() ? merges : elsewhere);
        question.exec();
        const QAbstractButton* clicked = question.clickedButton();
        if (merges != nullptr && clicked == merges) {
            return WriteChoice::Merge;
        }
        if (clicked == overwrite) {
            return WriteChoice::Overwrite;
        }
        return clicked == elsewhere ? WriteChoice::Elsewhere : WriteChoice::Cancel;
    };
}

ReloadChoice askAboutReload(QWidget& parent, const QString& name, const Merge* merge) {
    const QString choices = QObject::tr("Reloading replaces your unsaved edits; Undo brings them back. If "
                                        "you keep them, saving will ask again.");
    Message question(&parent, QMessageBox::Question, QObject::tr("%1 has changed on disk.").arg(name),
                     merge != nullptr ? choices + "\n" + describeMerge(*merge) : choices);
    const QPushButton* merges =
        merge != nullptr ? question.addButton(QObject::tr("&Merge"), QMessageBox::AcceptRole) : nullptr;
    const QPushButton* reload = question.addButton(QObject::tr("&Reload"), QMessageBox::DestructiveRole);
    question.setDefaultButton(question.addButton(QObject::tr("&Keep My Edits"), QMessageBox::RejectRole));
    question.exec();
    if (merges != nullptr && question.clickedButton() == merges) {
        return ReloadChoice::Merge;
    }
    return question.clickedButton() == reload ? ReloadChoice::Reload : ReloadChoice::Keep;
}

} // namespace mapkiln
