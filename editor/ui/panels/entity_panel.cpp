#include "bake/base/wording.h"
#include "bake/map/entity_clashes.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/condition_field.h"
#include "editor/ui/panels/panels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mapkiln {

namespace {

/// The name of the selected entity, and a row for each of its fields.
class EntityPanel final : public QWidget {
public:
    explicit EntityPanel(EditorModel& model) : model_(model), form_(new QGridLayout(this)) {
        form_->setVerticalSpacing(4);
        form_->addWidget(summary_, 0, 0, 1, 2);
        id_->setObjectName("entity-id");
        addRow(idLabel_, id_);
        for (const EntityTypeInfo& info : kNamedTypes) {
            for (const EntityField* field : info.fields) {
                if (!field->isSetByImport && !rows_.contains(field->role)) {
                    addFieldRow(*field);
                }
            }
        }
        addRow(nullptr, delete_);
        form_->setRowStretch(form_->rowCount(), 1);

        connect(id_, &QLineEdit::editingFinished, this, &EntityPanel::rename);
        connect(delete_, &QPushButton::clicked, this, [this] { model_.workspace().eraseSelection(); });
        for (const auto signal : {&EditorModel::mapChanged, &EditorModel::toolChanged}) {
            connect(&model, signal, this, [this] {
                if (selected() != shown_) {
                    refresh();
                }
            });
        }
        refresh();
    }

private:
    using Selected = std::optional<std::pair<EntityId, Entity>>;

    struct Row {
        /// Null for a check box, which has its own text.
        QLabel* label = nullptr;
        QWidget* editor = nullptr;
        std::function<void(const QString&)> showText;
    };

    void addRow(QLabel* label, QWidget* editor) {
        const int row = form_->rowCount();
        if (label != nullptr) {
            form_->addWidget(label, row, 0);
            form_->addWidget(editor, row, 1);
        } else {
            form_->addWidget(editor, row, 0, 1, 2);
        }
    }

    void addFieldRow(const EntityField& field) {
        Row row = field.kind == FieldKind::Boolean ? checkRow(field)
                  : field.choices.empty()          ? textRow(field)
                                                   : choiceRow(field);
        row.editor->setObjectName("entity-" + qt(field.role));
        row.editor->setToolTip(qt(field.help));
        if (field.kind == FieldKind::Condition) {
            addRow(nullptr, row.label);
        }
        addRow(field.kind == FieldKind::Condition ? nullptr : row.label, row.editor);
        rows_.emplace(field.role, std::move(row));
    }

    Row checkRow(const EntityField& field) {
        auto* box = new QCheckBox(qt(field.label));
        connect(box, &QCheckBox::clicked, this, [this, &field](bool on) { change(field, on); });
        return {nullptr, box, [box](const QString& text) { box->setChecked(text == "true"); }};
    }

    Row choiceRow(const EntityField& field) {
        auto* box = new QComboBox;
        for (const std::string_view choice : field.choices) {
            box->addItem(qt(choice));
        }
        connect(box, &QComboBox::activated, this,
                [this, &field](int index) { change(field, parseField(field, field.choices[index])); });
        return {new QLabel(qt(field.label)), box, [box](const QString& text) { box->setCurrentText(text); }};
    }

    Row textRow(const EntityField& field) {
        auto* condition = field.kind == FieldKind::Condition ? new ConditionField(model_) : nullptr;
        QLineEdit* line = condition != nullptr ? &condition->line() : new QLineEdit;
        line->setPlaceholderText(qt(capitalised(field.whenUnset)));
        connect(line, &QLineEdit::editingFinished, this, [this, &field, line] {
            if (line->isModified()) {
                takeText(
                    field,
                    (field.kind == FieldKind::Text ? line->text() : line->text().trimmed()).toStdString());
            }
        });
        return {new QLabel(qt(field.label)), condition != nullptr ? static_cast<QWidget*>(condition) : line,
                [line](const QString& text) { line->setText(text); }};
    }

    Selected selected() const {
        const std::optional<EntityId>& id = model_.workspace().marks().entity;
        const auto found = id ? model_.map().entities.find(*id) : model_.map().entities.end();
        return found == model_.map().entities.end() ? Selected() : Selected(*found);
    }

    /// Null if nothing is selected, or if its type has no field with the role.
    static const EntityField* fieldWithRole(const Selected& selection, std::string_view role) {
        if (!selection) {
            return nullptr;
        }
        const auto fields = selection->second.info().fields;
        const auto found = std::ranges::find(fields, role, &EntityField::role);
        return found == fields.end() ? nullptr : *found;
    }

    void refresh() {
        shown_ = selected();
        summary_->setText(shown_ ? qt(capitalised(titleOf(shown_->first, shown_->second.type)))
                                 : tr("Click an entity with the Entities tool (N) to change it here."));
        id_->setText(shown_ ? qt(shown_->first.name()) : "");
        for (QWidget* widget : std::initializer_list<QWidget*>{idLabel_, id_, delete_}) {
            widget->setVisible(shown_.has_value());
        }
        for (const auto& [role, row] : rows_) {
            const EntityField* field = fieldWithRole(shown_, role);
            row.showText(field != nullptr ? qt(textOf(shown_->second, *field)) : "");
            row.editor->setVisible(field != nullptr);
            if (row.label != nullptr) {
                row.label->setVisible(field != nullptr);
            }
        }
    }

    static std::string textOf(const Entity& entity, const EntityField& field) {
        return field.kind == FieldKind::Position && entity.to() ? toString(*entity.to())
                                                                : valueText(entity[field]);
    }

    void refuse(const QString& why) {
        refresh();
        emit model_.said(why);
    }

    void takeText(const EntityField& field, const std::string& text) {
        if (isValidText(field, text)) {
            change(field, parseField(field, text));
        } else if (field.kind == FieldKind::Condition) {
            // The text stays, to be mended.
            emit model_.said(tr("The condition is not changed: %1.").arg(qt(*whyNoCondition(text))));
        } else if (field.kind != FieldKind::Position) {
            refresh();
        } else if (const std::optional<Cell> end = model_.map().settings.packing.cellNamed(text);
                   end && model_.map().geometry().contains(*end)) {
            change(field, end);
        } else {
            refuse(tr("A warp ends at a cell of the world, such as 12,7."));
        }
    }

    /// Sets the selected entity's field that has this one's role. The next entity that is placed takes after
    /// the changed one.
    void change(const EntityField& shownAs, FieldValue value) {
        const Selected before = selected();
        const EntityField* changed = fieldWithRole(before, shownAs.role);
        if (changed == nullptr) {
            return;
        }
        Entities after = model_.map().entities;
        Entity& entity = after[before->first];
        entity[*changed] = std::move(value);
        if (const std::optional<Clash> clash = findClash(after)) {
            return refuse(
                tr("Not changed: %1.").arg(qt(describe(*clash, after, model_.map().nameOf(clash->cell)))));
        }
        ToolSettings settings = model_.workspace().settings();
        for (const EntityField* field : entity.info().fields) {
            if (field->isRemembered) {
                settings.fieldValues[field->role] = entity[*field];
            }
        }
        model_.workspace().setSettings(settings);
        model_.edit("Change " + before->first.name(), Patch::between(model_.map().entities, after));
        refresh();
    }

    void rename() {
        const Selected before = selected();
        const std::string name = id_->text().trimmed().toStdString();
        if (!before || !id_->isModified() || name == before->first.name()) {
            return;
        }
        Entities after = model_.map().entities;
        if (name.empty() || !after.emplace(name, before->second).second) {
            return refuse(tr("Each entity needs a name of its own."));
        }
        after.erase(before->first);
        id_->setModified(false);
        model_.workspace().editExactly("Rename " + before->first.name(),
                                       Patch::between(model_.map().entities, after));
        model_.workspace().selectEntity(name);
    }

    EditorModel& model_;
    Selected shown_;
    /// Qt 6.4's QFormLayout loses rows that are hidden and shown again.
    QGridLayout* form_;
    /// By the fields' roles.
    std::map<std::string_view, Row> rows_;
    QLabel* summary_ = noteLabel();
    QLabel* idLabel_ = new QLabel(tr("Name"));
    QLineEdit* id_ = new QLineEdit;
    QPushButton* delete_ = new QPushButton(tr("Delete"));
};

} // namespace

QWidget* entityPanel(EditorModel& model) {
    return inScrollArea(new EntityPanel(model));
}

} // namespace mapkiln
