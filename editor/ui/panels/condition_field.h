#pragma once

#include "editor/ui/editor_model.h"

#include <QLineEdit>

class QCompleter;
class QLabel;
class QStringListModel;

namespace mapkiln {

/// A line for a gate's condition. It completes the names of the map's flags and items, and says under the
/// line what is wrong with the text as it is typed.
class ConditionField final : public QWidget {
public:
    explicit ConditionField(const EditorModel& model);

    QLineEdit& line() { return *line_; }

private:
    void offerWords();
    void takeWord(const QString& word);
    void showFault();
    /// In the line's own units, where the word before the cursor begins.
    int wordStart() const;

    const EditorModel& model_;
    QLineEdit* line_;
    QLabel* fault_;
    QStringListModel* words_;
    QCompleter* completer_;
};

} // namespace mapkiln
