#include "bake/base/wording.h"
#include "editor/ui/dialogs/dialogs.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/score/pages.h"

#include <QCheckBox>
#include <QComboBox>
#include <QGridLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace mapkiln {

namespace {

/// A number that a target may go without.
struct OptionalNumber {
    QCheckBox* isUsed;
    QDoubleSpinBox* field = new QDoubleSpinBox;

    std::optional<double> value() const {
        return isUsed->isChecked() && isUsed->isEnabled() ? std::optional(field->value()) : std::nullopt;
    }
    void set(std::optional<double> value) const {
        isUsed->setChecked(value.has_value());
        field->setValue(value.value_or(field->value()));
    }
};

class TargetDialog final : public QDialog {
public:
    TargetDialog(QWidget* parent, Map map, const std::optional<Target>& old)
        : QDialog(parent), map_(std::move(map)) {
        setWindowTitle(old ? tr("Change a Target") : tr("Add a Target"));
        const Target first = old.value_or(
            map_.profile.hasSwarm ? Target{.figure = Figure::NestSteps, .amount = 3, .withinPercent = 10}
                                  : Target{.figure = Figure::WaysOut, .least = 2});
        offerChoices(first);
        layOut(old ? tr("Change") : tr("Add"));
        fillIn(first);
        connect(figure_, &QComboBox::currentIndexChanged, this, &TargetDialog::followFigure);
        for (QComboBox* box : {scope_, to_}) {
            connect(box, &QComboBox::currentIndexChanged, this, &TargetDialog::refresh);
        }
        connect(amount_, &QSpinBox::valueChanged, this, &TargetDialog::refresh);
        connect(districts_, &QListWidget::itemChanged, this, &TargetDialog::refresh);
        for (const OptionalNumber& number : {least_, most_, within_}) {
            connect(number.isUsed, &QCheckBox::toggled, this, &TargetDialog::refresh);
            connect(number.field, &QDoubleSpinBox::valueChanged, this, [this, number] {
                number.isUsed->setChecked(true);
                refresh();
            });
        }
        refresh();
    }

    Target target() const {
        Target target{info().figure, static_cast<Scope>(scope_->currentData().toInt())};
        for (int row = 0; target.scope == Scope::Districts && row < districts_->count(); ++row) {
            if (districts_->item(row)->checkState() == Qt::Checked) {
                target.districts.push_back(districts_->item(row)->text().toStdString());
            }
        }
        target.amount = takesAmount() ? amount_->value() : 0;
        target.to = info().input == FigureInput::District ? to_->currentText().toStdString() : "";
        target.least = least_.value();
        target.most = most_.value();
        if (const std::optional<double> percent = within_.value()) {
            target.withinPercent = static_cast<int>(*percent);
        }
        return target;
    }

private:
    const FigureInfo& info() const { return kFigureKinds[figure_->currentData().toInt()]; }
    bool takesAmount() const {
        return info().input == FigureInput::NestCount || info().input == FigureInput::Distance;
    }

    /// What the target already has is offered even if the map no longer allows it.
    void offerChoices(const Target& first) {
        for (const FigureInfo& any : kFigureKinds) {
            if (map_.profile.hasSwarm || any.needs == FigureInfo::Needs::Nothing ||
                any.figure == first.figure) {
                figure_->addItem(qt(capitalised(any.title)) + (any.isPlayed() ? tr(" (played)") : ""),
                                 static_cast<int>(any.figure));
            }
        }
        figure_->setMaxVisibleItems(figure_->count());
        QStringList names;
        for (const auto& [id, district] : map_.settings.design.districts) {
            names.append(qt(district.name));
        }
        to_->addItems(names.contains(qt(first.to)) || first.to.empty() ? names
                                                                       : names + QStringList{qt(first.to)});
        std::ranges::for_each(first.districts, [&](const std::string& name) { names.append(qt(name)); });
        names.removeDuplicates();
        for (const QString& name : names) {
            const bool isChosen =
                std::ranges::find(first.districts, name.toStdString()) != first.districts.end();
            (new QListWidgetItem(name, districts_))->setCheckState(isChosen ? Qt::Checked : Qt::Unchecked);
        }
    }

    void layOut(const QString& accept) {
        figure_->setObjectName("target-figure");
        scope_->setObjectName("target-scope");
        least_.field->setObjectName("target-least");
        most_.field->setObjectName("target-most");
        least_.field->setRange(0, Target::kMaxBound);
        most_.field->setRange(0, Target::kMaxBound);
        within_.field->setRange(0, Target::kMaxPercent);
        within_.field->setDecimals(0);
        within_.field->setValue(10);
        within_.field->setSuffix(tr("% of each other"));
        districts_->setMaximumHeight(7 * fontMetrics().height());
        summary_->setMinimumHeight(4 * fontMetrics().height());
        summary_->setAlignment(Qt::AlignTop);
        buttons_ = dialogButtons(*this, accept);

        auto* grid = new QGridLayout(this);
        int row = 0;
        const auto addRow = [&](QWidget* label, QWidget* field) {
            grid->addWidget(label, row, 0);
            grid->addWidget(field, row++, 1);
        };
        addRow(plainLabel(tr("Figure")), figure_);
        grid->addWidget(amount_, row++, 1);
        grid->addWidget(to_, row++, 1);
        addRow(plainLabel(tr("For")), scope_);
        grid->addWidget(districts_, row++, 1);
        for (const OptionalNumber& number : {least_, most_, within_}) {
            addRow(number.isUsed, number.field);
        }
        grid->addWidget(summary_, row, 0, 1, 2);
        grid->addWidget(buttons_, row + 1, 0, 1, 2);
        grid->setSizeConstraint(QLayout::SetFixedSize);
    }

    void fillIn(const Target& target) {
        figure_->setCurrentIndex(figure_->findData(static_cast<int>(target.figure)));
        followFigure();
        scope_->setCurrentIndex(scope_->findData(static_cast<int>(target.scope)));
        amount_->setValue(target.amount);
        to_->setCurrentText(qt(target.to));
        least_.set(target.least);
        most_.set(target.most);
        within_.set(target.withinPercent);
    }

    void followFigure() {
        {
            const QSignalBlocker blocker(scope_);
            const QVariant chosen = scope_->currentData();
            scope_->clear();
            for (const auto& [scope, title] :
                 {std::pair(Scope::World, tr("The whole world")),
                  std::pair(Scope::Starts, info().isPlayed() ? tr("Each tank") : tr("Each start")),
                  std::pair(Scope::Districts, tr("Each of these districts"))}) {
                if (info().allows(scope)) {
                    scope_->addItem(title, static_cast<int>(scope));
                }
            }
            scope_->setCurrentIndex(std::max(scope_->findData(chosen), 0));
        }
        const bool countsNests = info().input == FigureInput::NestCount;
        amount_->setRange(countsNests ? 1 : 0, countsNests ? Target::kMaxNestCount : Target::kMaxSteps);
        amount_->setPrefix(countsNests ? tr("The mean of the nearest ") : tr("Within "));
        amount_->setSuffix(countsNests ? "" : tr(" steps"));
        amount_->setValue(countsNests ? 3 : 60);
        if (info().figure == Figure::Jams) {
            least_.set({});
            most_.set(0);
        }
        refresh();
    }

    void refresh() {
        const auto scope = static_cast<Scope>(scope_->currentData().toInt());
        amount_->setVisible(takesAmount());
        to_->setVisible(info().input == FigureInput::District);
        districts_->setVisible(scope == Scope::Districts);
        within_.isUsed->setEnabled(scope != Scope::World);
        within_.field->setEnabled(scope != Scope::World);

        const Target now = target();
        const std::optional<std::string> fault = whyInvalid(now);
        buttons_->button(QDialogButtonBox::Ok)->setEnabled(!fault);
        std::string text = fault ? capitalised(*fault) + "." : toString(now) + ".";
        map_.settings.design.targets = {now};
        for (const Judgement& judgement : fault ? std::vector<Judgement>{} : judgeExactTargets(map_)) {
            text +=
                "\nNow " + std::string(toString(judgement.state)) + ": " + readingsInWords(judgement) + ".";
        }
        summary_->setText(qt(text));
    }

    /// A copy, which holds only the target being edited.
    Map map_;
    QComboBox* figure_ = new QComboBox;
    QSpinBox* amount_ = new QSpinBox;
    QComboBox* to_ = new QComboBox;
    QComboBox* scope_ = new QComboBox;
    QListWidget* districts_ = new QListWidget;
    OptionalNumber least_{new QCheckBox(tr("At &least"))};
    OptionalNumber most_{new QCheckBox(tr("At &most"))};
    OptionalNumber within_{new QCheckBox(tr("&Within"))};
    QLabel* summary_ = noteLabel();
    QDialogButtonBox* buttons_ = nullptr;
};

} // namespace

std::optional<Target> askForTarget(QWidget* parent, const Map& map, const std::optional<Target>& old) {
    TargetDialog dialog(parent, map, old);
    return dialog.exec() == QDialog::Accepted ? std::optional(dialog.target()) : std::nullopt;
}

} // namespace mapkiln
