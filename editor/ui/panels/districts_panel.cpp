#include "bake/base/wording.h"
#include "bake/edits/design/district_edits.h"
#include "bake/edits/design/paint_edits.h"
#include "bake/map/districts.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/files/style_folder.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/maps/navigation.h"
#include "editor/ui/panels/design_panels.h"

#include <QBoxLayout>
#include <QColorDialog>
#include <QInputDialog>
#include <QListWidget>
#include <QMenu>
#include <QToolButton>

namespace mapkiln {

namespace {

class DistrictsPanel final : public QWidget {
public:
    DistrictsPanel(EditorModel& model, const Actions& actions)
        : model_(model), tool_(actions["tool-district"]) {
        list_->setObjectName("districts");
        list_->setMinimumSize(40, 30);
        list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        list_->setEditTriggers(QAbstractItemView::DoubleClicked | QAbstractItemView::EditKeyPressed);
        auto* row = new QHBoxLayout;
        row->setSpacing(2);
        QToolButton* add = addButton(row, tr("Add"), [this] { addDistrict(); });
        add->setObjectName("add-district");
        QToolButton* more = addButton(row, tr("Edit"), [] {});
        more->setPopupMode(QToolButton::InstantPopup);
        more->setMenu(editMenu_ = new QMenu(more));
        editMenu_->addAction(tr("Rename"), this, [this] { list_->editItem(list_->currentItem()); });
        editMenu_->addAction(tr("Colour…"), this, &DistrictsPanel::recolour);
        QMenu* styles = editMenu_->addMenu(tr("Style"));
        styles->setObjectName("district-styles");
        connect(styles, &QMenu::aboutToShow, this, [this, styles] { listStyles(*styles); });
        editMenu_->addAction(tr("Show on the Map"), this, &DistrictsPanel::look);
        editMenu_->addAction(tr("Delete"), this, &DistrictsPanel::remove);
        nests_ = addButton(row, tr("Spread"), [spread = actions["spread-nests"]] { spread->trigger(); });
        nests_->setToolTip(actions["spread-nests"]->toolTip());
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->setSpacing(3);
        layout->addLayout(row);
        layout->addWidget(list_, 1);
        layout->addWidget(summary_);

        connect(list_, &QListWidget::currentItemChanged, this, &DistrictsPanel::choose);
        connect(list_, &QListWidget::itemClicked, this, [this] {
            // Changing tools would drop the nests that were selected for spreading.
            if (model_.workspace().marks().placements.empty()) {
                tool_->trigger();
            }
        });
        connect(list_, &QListWidget::itemChanged, this, [this](const QListWidgetItem* item) {
            // Queued, since the edit refills the list that the item is in.
            QTimer::singleShot(0, this,
                               [this, id = idOf(item), name = item->text().simplified().toStdString()] {
                                   rename(id, name);
                               });
        });
        connect(&model, &EditorModel::panelsDue, this, &DistrictsPanel::followMap);
        followMap();
    }

private:
    static DistrictId idOf(const QListWidgetItem* item) {
        return item == nullptr ? kNoDistrict : static_cast<DistrictId>(item->data(Qt::UserRole).toInt());
    }

    static QToolButton* addButton(QBoxLayout* row, const QString& text,
                                  const std::function<void()>& perform) {
        auto* button = new QToolButton;
        button->setText(text);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        connect(button, &QToolButton::clicked, button, perform);
        row->addWidget(button);
        return button;
    }

    const Districts& districts() const { return model_.map().settings.design.districts; }
    DistrictId chosen() const { return idOf(list_->currentItem()); }

    void refill(DistrictId wanted) {
        const QSignalBlocker blocker(list_);
        shown_ = districts();
        list_->clear();
        for (const auto& [id, district] : shown_) {
            auto* item = new QListWidgetItem(qt(district.name), list_);
            item->setData(Qt::DecorationRole, qt(district.colour));
            item->setData(Qt::UserRole, static_cast<int>(id));
            item->setFlags(item->flags() | Qt::ItemIsEditable);
            if (id == wanted || list_->count() == 1) {
                list_->setCurrentItem(item);
            }
        }
    }

    void followMap() {
        if (shown_ != districts()) {
            refill(chosen());
        }
        choose();
    }

    void choose() {
        ToolSettings settings = model_.workspace().settings();
        if (std::exchange(settings.district, chosen()) != chosen()) {
            model_.workspace().setSettings(settings);
        }
        const Map& map = model_.map();
        editMenu_->setEnabled(chosen() != kNoDistrict);
        nests_->setVisible(map.profile.hasSwarm);
        const auto nests =
            std::ranges::count(map.nests(), chosen(), [&](Cell nest) { return map.districts[nest]; });
        summary_->setText(chosen() == kNoDistrict ? tr("Add one, then paint it.")
                          : map.profile.hasSwarm  ? tr("It has %1.").arg(qt(counted(nests, "nest")))
                                                  : "");
    }

    /// Under a symmetry, a district may span the sides or have a counterpart on each.
    std::optional<Symmetry> askAboutSides() {
        const Symmetry symmetry = model_.map().settings.design.symmetry;
        if (symmetry == Symmetry::None) {
            return symmetry;
        }
        QMenu menu(this);
        const auto offer = [&](const QString& text, Symmetry sides) {
            menu.addAction(text)->setData(static_cast<int>(sides));
        };
        offer(tr("One on &Each Side, Such as the Homes"), symmetry);
        if (symmetry == Symmetry::MirrorBoth) {
            offer(tr("One in the &West and One in the East"), Symmetry::MirrorX);
            offer(tr("One in the &North and One in the South"), Symmetry::MirrorY);
        }
        offer(tr("&One for All Sides, Such as a Keep"), Symmetry::None);
        const QAction* picked = menu.exec(list_->mapToGlobal(QPoint()));
        return picked == nullptr ? std::nullopt
                                 : std::optional(static_cast<Symmetry>(picked->data().toInt()));
    }

    void addDistrict() {
        const std::optional<Symmetry> sides = askAboutSides();
        const std::string name =
            sides ? QInputDialog::getText(this, tr("Add a District"), tr("Name")).simplified().toStdString()
                  : "";
        if (name.empty()) {
            return;
        }
        const Patch patch = addingDistrict(model_.map(), name, infoOf(*sides).flips);
        if (patch.empty()) {
            emit model_.said(tr("A map has at most %1 districts.").arg(static_cast<int>(kMaxDistricts)));
            return;
        }
        const DistrictId id = *unusedDistrictId(districts());
        model_.edit("Add " + name, patch);
        refill(id);
        choose();
        tool_->trigger();
    }

    void change(const std::string& label, DistrictId id, const District& district) {
        Settings settings = model_.map().settings;
        settings.design.districts.at(id) = district;
        model_.edit(label, Patch::between(model_.map().settings, settings));
    }

    void rename(DistrictId id, const std::string& name) {
        if (!districts().contains(id) || name.empty() ||
            districtNamed(districts(), name).value_or(id) != id) {
            emit model_.said(tr("Not changed: each district needs a name of its own."));
            refill(id);
            return;
        }
        District district = districts().at(id);
        const std::string label = "Rename " + std::exchange(district.name, name);
        change(label, id, district);
    }

    void recolour() {
        const DistrictId id = chosen();
        const QColor colour = QColorDialog::getColor(qt(districts().at(id).colour), this);
        if (colour.isValid() && districts().contains(id)) {
            District district = districts().at(id);
            district.colour = Colour::hex(colour.rgb());
            change("Recolour " + district.name, id, district);
        }
    }

    void listStyles(QMenu& menu) {
        menu.clear();
        const Styles& own = model_.map().settings.art.styles;
        const StyleId current = districts().at(chosen()).style;
        const auto offer = [&](const QString& name, const std::optional<Style>& style) {
            QAction* action = menu.addAction(name, this, [this, style] { restyle(style); });
            action->setCheckable(true);
            action->setChecked(style ? own.contains(current) && own.at(current) == *style
                                     : current == kNoStyle);
        };
        offer(tr("None"), std::nullopt);
        for (const OfferedStyle& offered : offeredStyles(model_)) {
            if (offered.source != OfferedStyle::Source::SingleMesh && offered.error.isEmpty()) {
                offer(qt(offered.style.name).replace("&", "&&"), offered.style);
            }
        }
    }

    void restyle(const std::optional<Style>& style) {
        if (const std::optional<Patch> patch =
                paintingDistrict(model_.map(), chosen(), style ? &*style : nullptr)) {
            model_.edit("Set the style of " + districts().at(chosen()).name, *patch);
        } else {
            emit model_.said(noRoomForStyle());
        }
    }

    void look() {
        if (const std::vector<Cell> cells = cellsOfDistricts(model_.map()).at(chosen()); !cells.empty()) {
            lookAtCells(model_, cells);
        }
    }

    void remove() {
        const std::size_t before = districts().size();
        const std::string name = districts().at(chosen()).name;
        model_.edit("Delete " + name, removingDistrict(model_.map(), chosen()));
        if (before - districts().size() > 1) {
            emit model_.said(tr("Deleted %1, and its counterparts on the other sides.").arg(qt(name)));
        }
    }

    EditorModel& model_;
    QAction* tool_;
    Districts shown_;
    QListWidget* list_ = new QListWidget;
    QMenu* editMenu_ = nullptr;
    QToolButton* nests_ = nullptr;
    QLabel* summary_ = hintLabel();
};

} // namespace

QWidget* districtsPanel(EditorModel& model, const Actions& actions) {
    return new DistrictsPanel(model, actions);
}

} // namespace mapkiln
