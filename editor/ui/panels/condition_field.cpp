#include "editor/ui/panels/condition_field.h"

#include "bake/base/wording.h"
#include "bake/map/condition.h"
#include "bake/map/wiring.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/look/widgets.h"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QCompleter>
#include <QStringListModel>

namespace mapkiln {

ConditionField::ConditionField(const EditorModel& model)
    : model_(model), line_(new QLineEdit), fault_(noteLabel()), words_(new QStringListModel(this)),
      completer_(new QCompleter(words_, this)) {
    auto* layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(2);
    layout->addWidget(line_);
    layout->addWidget(fault_);
    line_->setObjectName("condition");
    fault_->setObjectName("condition-fault");
    fault_->setForegroundRole(QPalette::WindowText);
    completer_->setObjectName("condition-words");
    completer_->setWidget(line_);
    completer_->setCaseSensitivity(Qt::CaseInsensitive);
    completer_->setFilterMode(Qt::MatchContains);
    connect(line_, &QLineEdit::textEdited, this, &ConditionField::offerWords);
    connect(line_, &QLineEdit::textChanged, this, &ConditionField::showFault);
    connect(&model, &EditorModel::panelsDue, this, &ConditionField::showFault);
    connect(completer_, qOverload<const QString&>(&QCompleter::activated), this, &ConditionField::takeWord);
}

int ConditionField::wordStart() const {
    const std::string before = line_->text().left(line_->cursorPosition()).toStdString();
    return static_cast<int>(qt(before.substr(0, startOfLastWord(before))).size());
}

void ConditionField::offerWords() {
    const QString typed = line_->text().mid(wordStart(), line_->cursorPosition() - wordStart());
    QStringList words;
    for (const std::string& name : namesProvidedBy(model_.map().entities)) {
        words.append(qt(conditionWordFor(name)));
    }
    words << "and"
          << "or"
          << "not";
    words_->setStringList(words);
    completer_->setCompletionPrefix(typed);
    if (typed.isEmpty() || words.contains(typed)) {
        completer_->popup()->hide();
    } else {
        completer_->complete();
        completer_->popup()->setCurrentIndex(completer_->completionModel()->index(0, 0));
    }
}

void ConditionField::takeWord(const QString& word) {
    line_->setSelection(wordStart(), line_->cursorPosition() - wordStart());
    line_->insert(word);
}

void ConditionField::showFault() {
    const std::string text = line_->text().toStdString();
    const std::optional<std::string> error = line_->text().isEmpty() ? std::nullopt : whyNoCondition(text);
    QStringList unknown;
    if (!error && !text.empty()) {
        const std::set<std::string> provided = namesProvidedBy(model_.map().entities);
        for (const std::string& name : Condition::parse(text).names) {
            if (!provided.contains(name)) {
                unknown.append(qt(conditionWordFor(name)));
            }
        }
    }
    fault_->setText(error             ? qt(capitalised(*error)) + '.'
                    : unknown.empty() ? ""
                                      : tr("No item or switch provides %1.").arg(unknown.join(", ")));
    fault_->setStyleSheet("color: " + qt(error ? kErrorColour : kWarningColour).name());
    fault_->setVisible(!fault_->text().isEmpty());
}

} // namespace mapkiln
