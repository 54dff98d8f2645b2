#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/panels.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace mapkiln {

namespace {

class EntityPanel final : public QWidget {
public:
    explicit EntityPanel(EditorModel& model) : model_(model), form_(new QGridLayout(this)) {
        form_->setVerticalSpacing(4);
        form_->addWidget(summary_, 0, 0, 1, 2);
        addRow(tr("Name"), id_, "entity-id");
        addRow(tr("Item"), item_, "entity-item");
        addRow(tr("Toward"), toward_, "entity-toward");
        addRow(tr("To"), to_, "entity-to");
        addRow(tr("Text"), text_, "entity-text");
        spends_->setObjectName("entity-spends");
        form_->addWidget(spends_, form_->rowCount(), 0, 1, 2);
        form_->addWidget(delete_, form_->rowCount(), 0, 1, 2);
        form_->setRowStretch(form_->rowCount(), 1);
        item_->setToolTip(tr("A lock is opened by any item of the same name"));
        spends_->setToolTip(tr("A small-key door uses its key up. Water that needs a raft does not."));
        to_->setPlaceholderText(tr("Out of the map"));
        for (const Compass direction : kCompassOrder) {
            toward_->addItem(qt(toString(direction)));
        }

        connect(id_, &QLineEdit::editingFinished, this, &EntityPanel::rename);
        connect(item_, &QLineEdit::editingFinished, this, [this] {
            if (const std::string name = item_->text().trimmed().toStdString(); name.empty()) {
                refresh();
            } else if (item_->isModified()) {
                change([&](DungeonEntity& entity) { entity.item = name; });
            }
        });
        connect(spends_, &QCheckBox::clicked, this,
                [this](bool on) { change([on](DungeonEntity& entity) { entity.spends = on; }); });
        connect(toward_, &QComboBox::activated, this, [this](int index) {
            change([index](DungeonEntity& entity) { entity.toward = kCompassOrder[index]; });
        });
        connect(to_, &QLineEdit::editingFinished, this, &EntityPanel::setEnd);
        connect(text_, &QLineEdit::editingFinished, this, [this] {
            if (text_->isModified()) {
                change([this](DungeonEntity& entity) { entity.text = text_->text().toStdString(); });
            }
        });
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
    using Selected = std::optional<std::pair<DungeonId, DungeonEntity>>;

    void addRow(const QString& label, QWidget* field, const char* name) {
        field->setObjectName(name);
        const int row = form_->rowCount();
        form_->addWidget(labels_[field] = new QLabel(label), row, 0);
        form_->addWidget(field, row, 1);
    }

    void showRow(QWidget* field, bool isShown) {
        field->setVisible(isShown);
        if (labels_.contains(field)) {
            labels_[field]->setVisible(isShown);
        }
    }

    Selected selected() const {
        const std::optional<DungeonId>& id = model_.workspace().marks().entity;
        const auto found = id ? model_.map().dungeon.find(*id) : model_.map().dungeon.end();
        return found == model_.map().dungeon.end() ? Selected() : Selected(*found);
    }

    void refresh() {
        shown_ = selected();
        const DungeonEntity entity = shown_ ? shown_->second : DungeonEntity{};
        summary_->setText(shown_ ? qt(titleOf(shown_->first, entity)).replace(0, 1, "T")
                                 : tr("Click an entity with the Entities tool (N) to change it here."));
        id_->setText(shown_ ? qt(shown_->first) : "");
        item_->setText(qt(entity.item));
        spends_->setChecked(entity.spends);
        toward_->setCurrentIndex(number(entity.toward));
        to_->setText(entity.to ? qt(toString(*entity.to)) : "");
        text_->setText(qt(entity.text));
        showRow(id_, shown_.has_value());
        showRow(item_, !entity.item.empty());
        showRow(spends_, entity.type == DungeonType::Lock);
        showRow(toward_, entity.type == DungeonType::Ledge);
        showRow(to_, entity.type == DungeonType::Warp);
        showRow(text_, entity.type == DungeonType::Note);
        showRow(delete_, shown_.has_value());
    }

    void refuse(const QString& why) {
        refresh();
        emit model_.said(why);
    }

    /// The next entity that is placed takes after this one.
    void change(const std::function<void(DungeonEntity&)>& edit) {
        const Selected before = selected();
        if (!before) {
            return;
        }
        Dungeon after = model_.map().dungeon;
        DungeonEntity& entity = after[before->first];
        edit(entity);
        if (const std::optional<DungeonClash> clash = findClash(after)) {
            return refuse(
                tr("Not changed: %1.").arg(qt(describe(*clash, after, model_.map().nameOf(clash->cell)))));
        }
        ToolSettings settings = model_.workspace().settings();
        settings.item = entity.item.empty() ? settings.item : entity.item;
        settings.spends = entity.type == DungeonType::Lock ? entity.spends : settings.spends;
        settings.toward = entity.type == DungeonType::Ledge ? entity.toward : settings.toward;
        model_.workspace().setSettings(settings);
        model_.edit("Change " + before->first, Patch::between(model_.map().dungeon, after));
        refresh();
    }

    void rename() {
        const Selected before = selected();
        const DungeonId id = id_->text().trimmed().toStdString();
        if (!before || !id_->isModified() || id == before->first) {
            return;
        }
        Dungeon after = model_.map().dungeon;
        if (id.empty() || !after.emplace(id, before->second).second) {
            return refuse(tr("Each entity needs a name of its own."));
        }
        after.erase(before->first);
        id_->setModified(false);
        model_.edit("Rename " + before->first, Patch::between(model_.map().dungeon, after));
        model_.workspace().selectEntity(id);
    }

    void setEnd() {
        const std::string text = to_->text().trimmed().toStdString();
        const std::optional<Cell> end = model_.map().settings.layout.cellNamed(text);
        if (!text.empty() && !(end && model_.map().geometry().contains(*end))) {
            return refuse(tr("A warp ends at a cell of the world, such as 12,7."));
        }
        if (to_->isModified()) {
            change([end](DungeonEntity& entity) { entity.to = end; });
        }
    }

    EditorModel& model_;
    Selected shown_;
    /// Qt 6.4's QFormLayout loses rows that are hidden and shown again.
    QGridLayout* form_;
    std::map<QWidget*, QLabel*> labels_;
    QLabel* summary_ = noteLabel();
    QLineEdit* id_ = new QLineEdit;
    QLineEdit* item_ = new QLineEdit;
    QCheckBox* spends_ = new QCheckBox(tr("Uses the item up"));
    QComboBox* toward_ = new QComboBox;
    QLineEdit* to_ = new QLineEdit;
    QLineEdit* text_ = new QLineEdit;
    QPushButton* delete_ = new QPushButton(tr("Delete"));
};

} // namespace

QWidget* entityPanel(EditorModel& model) {
    return inScrollArea(new EntityPanel(model));
}

} // namespace mapkiln
