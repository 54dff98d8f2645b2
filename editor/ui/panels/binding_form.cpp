#include "editor/ui/panels/binding_form.h"

#include "editor/core/art_edits.h"
#include "editor/ui/look/fields.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/turntable.h"

#include <QCheckBox>
#include <QComboBox>
#include <QFormLayout>
#include <QListWidget>
#include <QScopedValueRollback>
#include <QSpinBox>
#include <QTextDocument>

namespace mapkiln {

BindingForm::BindingForm(EditorModel& model)
    : model_(model), turntable_(new Turntable), source_(hintLabel()), controls_(new QWidget),
      turn_(new NumberField<>(model)), scale_(new NumberField<QDoubleSpinBox>(model)),
      budget_(new NumberField<>(model)), sides_(new QComboBox), ownColours_(new QCheckBox(tr("Own colours"))),
      nodes_(new QListWidget), notes_(noteLabel()) {
    turn_->setRange(-360, 360);
    turn_->setSingleStep(90);
    turn_->setSuffix("°");
    scale_->setRange(ArtBinding::kMinScale, ArtBinding::kMaxScale);
    scale_->setSingleStep(0.1);
    budget_->setRange(ArtBinding::kMinBudget, ArtBinding::kMaxBudget);
    budget_->setSingleStep(100);
    auto* form = new QFormLayout(controls_);
    form->setContentsMargins({});
    form->setVerticalSpacing(3);
    const auto addRow = [&](const QString& label, QWidget* control, const QString& help) {
        control->setObjectName("art-" + label.toLower());
        control->setToolTip(help);
        form->addRow(label, control);
    };
    addRow("Turn", turn_, tr("Clockwise, seen from above. Turn it until its front points along the arrow."));
    addRow("Scale", scale_, tr("1 fits it to its box or cell. It cannot grow wider than that."));
    addRow("Budget", budget_, tr("The triangle limit. A model with more is simplified."));
    sides_->setObjectName("art-sides");
    sides_->setToolTip(tr("Where the road leaves this tile. The turntable shows those sides in amber."));
    ownColours_->setObjectName("art-own-colours");
    ownColours_->setToolTip(tr("The game tints this mesh, so a dark model is otherwise lightened"));
    nodes_->setObjectName("art-nodes");
    nodes_->setToolTip(tr("The parts of the model to use. With none ticked, all are used except those of the "
                          "tank's other half."));
    nodes_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    // An unticked box in a list is almost invisible in the dark palette.
    nodes_->setStyleSheet("QListWidget::indicator:unchecked { border: 1px solid gray; }");
    notes_->setObjectName("art-notes");
    notes_->setTextInteractionFlags(Qt::TextSelectableByMouse);

    auto* layout = new QGridLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    layout->addWidget(source_, 0, 0, 1, 2);
    layout->addWidget(turntable_, 1, 0, 2, 1);
    layout->addWidget(controls_, 1, 1, Qt::AlignTop);
    layout->addWidget(sides_, 2, 1, Qt::AlignTop);
    layout->addWidget(ownColours_, 2, 1, Qt::AlignTop);
    layout->addWidget(nodes_, 3, 0, 1, 2);
    layout->addWidget(notes_, 4, 0, 1, 2);
    layout->setRowStretch(5, 1);
    connectControls();
}

void BindingForm::connectControls() {
    connect(turn_, &QSpinBox::valueChanged, this,
            [this](int turn) { change([&](ArtBinding& binding) { binding.turn = turn; }); });
    connect(scale_, &QDoubleSpinBox::valueChanged, this,
            [this](double scale) { change([&](ArtBinding& binding) { binding.scale = scale; }); });
    connect(budget_, &QSpinBox::valueChanged, this, [this](int budget) {
        change([&](ArtBinding& binding) {
            binding.budget = budget == slot_.budget ? std::nullopt : std::optional(budget);
        });
    });
    connect(sides_, &QComboBox::currentIndexChanged, this, [this] {
        change([&](ArtBinding& binding) {
            binding.sides = Sides{static_cast<std::uint8_t>(sides_->currentData().toInt())};
        });
    });
    connect(ownColours_, &QCheckBox::toggled, this,
            [this](bool keeps) { change([&](ArtBinding& binding) { binding.keepsColours = keeps; }); });
    connect(nodes_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
        change([&](ArtBinding& binding) {
            std::erase(binding.nodes, item->text().toStdString());
            if (item->checkState() == Qt::Checked) {
                binding.nodes.push_back(item->text().toStdString());
            }
        });
    });
}

void BindingForm::change(const std::function<void(ArtBinding&)>& how) {
    const ArtSettings& art = model_.map().settings.art;
    if (!isUpdating_ && art.bindings.contains(slot_.name)) {
        ArtBinding binding = art.bindings.at(slot_.name);
        how(binding);
        model_.editArt("Adjust the art for " + slot_.title, withBinding(art, slot_, binding));
    }
}

void BindingForm::showNodes(const ArtBinding& binding, const BindingReport& report) {
    // A name that the model has lost is listed too, so that it can be unticked.
    QStringList names;
    for (const std::vector<std::string>* list : {&report.nodeNames, &binding.nodes}) {
        for (const std::string& name : *list) {
            names.append(qt(name));
        }
    }
    names.removeDuplicates();
    // Items are kept where they can be, since one of them may be sending the signal that led here.
    while (nodes_->count() < names.size()) {
        nodes_->addItem("");
    }
    for (int row = 0; row < nodes_->count(); ++row) {
        QListWidgetItem* item = nodes_->item(row);
        const std::string name = names.value(row).toStdString();
        item->setHidden(row >= names.size());
        item->setText(qt(name));
        item->setCheckState(std::ranges::count(binding.nodes, name) > 0 ? Qt::Checked : Qt::Unchecked);
    }
    nodes_->setVisible(names.size() > 1 || !binding.nodes.empty());
    nodes_->setFixedHeight(std::min(static_cast<int>(names.size()), 7) * nodes_->sizeHintForRow(0) + 6);
}

void BindingForm::showSides(const ArtBinding& binding) {
    QList<int> choices;
    Sides sides = slot_.role == MeshRole::Road ? kBuiltInRoadSides[slot_.number] : Sides{};
    const Sides chosen = binding.sides.value_or(sides);
    for (; !choices.contains(sides.bits); sides = sides.turned()) {
        choices.append(sides.bits);
    }
    while (sides_->count() != choices.size()) {
        sides_->count() < choices.size() ? sides_->addItem("") : sides_->removeItem(0);
    }
    for (int row = 0; row < sides_->count(); ++row, sides = sides.turned()) {
        sides_->setItemText(row, qt(toString(sides)));
        sides_->setItemData(row, sides.bits);
    }
    sides_->setCurrentIndex(sides_->findData(chosen.bits));
    sides_->setVisible(choices.size() > 1 && !binding.file.empty());
}

void BindingForm::showSlot(const MeshSlot& slot) {
    const QScopedValueRollback showing(isUpdating_, true);
    slot_ = slot;
    const Art& art = model_.art();
    const std::map<std::string, ArtBinding>& bindings = model_.map().settings.art.bindings;
    const ArtBinding binding = bindings.contains(slot.name) ? bindings.at(slot.name) : ArtBinding{};
    const BindingReport report =
        art.reports.contains(slot.name) ? art.reports.at(slot.name) : BindingReport{};
    turntable_->setMesh(slot, art.library);
    const QString standIn =
        model_.artSettings().gameFolder.empty() || art.gameError ? tr("Built in") : tr("The game's own");
    source_->setText(binding.file.empty() ? standIn : nameOf(pathFromUtf8(binding.file).filename()));
    source_->setToolTip(Qt::convertFromPlainText(qt(binding.file)));
    controls_->setEnabled(!binding.file.empty());
    turn_->setValue(binding.turn);
    scale_->setValue(binding.scale);
    budget_->setValue(binding.budget.value_or(slot.budget));
    ownColours_->setChecked(binding.keepsColours);
    ownColours_->setVisible(slot.isTinted() && !binding.file.empty());
    showSides(binding);
    showNodes(binding, report);
    QStringList lines;
    if (report.error) {
        lines.append(tr("Error: %1").arg(report.error->what()));
    }
    for (const FileNote& note : report.notes) {
        lines.append(tr("Note: %1").arg(qt(note.text)));
    }
    notes_->setText(lines.join('\n'));
}

} // namespace mapkiln
