#include "bake/base/wording.h"
#include "bake/edits/design/paint_edits.h"
#include "bake/map/styles.h"
#include "editor/ui/dialogs/style_dialog.h"
#include "editor/ui/files/style_folder.h"
#include "editor/ui/look/widgets.h"
#include "editor/ui/panels/design_panels.h"
#include "formats/native/style_json.h"

#include <QComboBox>
#include <QGridLayout>
#include <QGuiApplication>
#include <QListWidget>
#include <QMenu>
#include <QStyle>
#include <QToolButton>

namespace mapkiln {

namespace {

constexpr QSize kStyleIconSize(80, 56);

class PaintPanel final : public QWidget {
public:
    explicit PaintPanel(EditorModel& model) : model_(model) {
        list_->setObjectName("styles");
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setResizeMode(QListView::Adjust);
        list_->setIconSize(kStyleIconSize);
        list_->setGridSize(kStyleIconSize + QSize(10, fontMetrics().height() + 8));
        list_->setUniformItemSizes(true);
        list_->setMinimumSize(40, 30);
        cells_->setObjectName("painted-cells");
        cells_->addItems({tr("All cells"), tr("Walls"), tr("Floor")});
        cells_->setToolTip(tr("Which of the cells under the tool take the paint"));
        front_->setObjectName("paint-front");
        front_->addItem(tr("Any way"));
        for (const Compass side : kCompassOrder) {
            front_->addItem(qt(capitalised(toString(side))));
        }
        front_->setToolTip(
            tr("Which way the meshes face. A mesh that joins its neighbours turns to meet them."));
        auto* more = new QToolButton;
        more->setText(tr("Style"));
        more->setPopupMode(QToolButton::InstantPopup);
        more->setMenu(styleMenu(more));
        auto* layout = new QGridLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->setSpacing(3);
        for (int column = 0; QWidget * control : std::initializer_list<QWidget*>{cells_, front_, more}) {
            // The keys stay with the canvas.
            control->setFocusPolicy(Qt::NoFocus);
            control->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
            layout->setColumnStretch(column, control == more ? 2 : 3);
            layout->addWidget(control, 0, column++);
        }
        list_->setFocusPolicy(Qt::NoFocus);
        layout->addWidget(list_, 1, 0, 1, 3);

        connect(list_, &QListWidget::itemClicked, this,
                [this](const QListWidgetItem* item) { choose(offered_[list_->row(item)]); });
        connect(list_, &QListWidget::itemDoubleClicked, this, &PaintPanel::edit, Qt::QueuedConnection);
        connect(cells_, &QComboBox::activated, this, [this](int index) {
            change([&](PaintSettings& paint) { paint.cells = static_cast<PaintedCells>(index); });
        });
        connect(front_, &QComboBox::activated, this, [this](int index) {
            change([&](PaintSettings& paint) { paint.front = frontOf(static_cast<CellValue>(index)); });
        });
        // Queued, since a stroke can add a style, and must not be replanned from inside itself.
        connect(&model, &EditorModel::settingsChanged, this, &PaintPanel::followStyles, Qt::QueuedConnection);
        connect(&model, &EditorModel::artChanged, this, &PaintPanel::refill);
        connect(&model, &EditorModel::toolChanged, this, &PaintPanel::showSettings);
    }

protected:
    void showEvent(QShowEvent* /*event*/) override { refill(); }

    /// A tab that is behind another is shown, but is never painted.
    void paintEvent(QPaintEvent* /*event*/) override {
        if (std::exchange(needsThumbnails_, false)) {
            QTimer::singleShot(0, this, &PaintPanel::drawThumbnails);
        }
    }

private:
    const PaintSettings& paint() const { return model_.workspace().settings().paint; }
    const Styles& own() const { return model_.map().settings.art.styles; }

    /// Nothing unless the map has the chosen style.
    std::optional<StyleId> chosenId() const {
        const std::optional<StyleId> id = styleNamed(own(), paint().style.name);
        return id && own().at(*id) == paint().style ? id : std::nullopt;
    }

    QMenu* styleMenu(QWidget* button) {
        auto* menu = new QMenu(button);
        menu->setObjectName("style-menu");
        menu->addAction(tr("Edit…"), this, &PaintPanel::edit);
        menu->addAction(tr("Duplicate…"), this, &PaintPanel::duplicate);
        menu->addAction(tr("New from Models…"), this, [this] { askAndMakeStyleOfKit(this, model_); });
        menu->addSeparator();
        menu->addAction(tr("Save for Other Maps…"), this, &PaintPanel::save);
        menu->addAction(tr("Open…"), this, &PaintPanel::open);
        menu->addSeparator();
        QAction* remove = menu->addAction(tr("Delete from the Map"), this, [this] {
            model_.edit("Delete the style " + paint().style.name, removingStyle(model_.map(), *chosenId()));
        });
        connect(menu, &QMenu::aboutToShow, this,
                [this, remove] { remove->setEnabled(chosenId().has_value()); });
        return menu;
    }

    void change(const std::function<void(PaintSettings&)>& how) {
        PaintSettings changed = paint();
        changed.isOn = true;
        how(changed);
        model_.workspace().setPaint(std::move(changed));
    }

    void choose(const OfferedStyle& offered) {
        if (offered.error.isEmpty()) {
            change([&](PaintSettings& changed) { changed.style = offered.style; });
        } else {
            emit model_.said(offered.error);
        }
    }

    void edit() {
        if (const std::optional<StyleId> id = chosenId()) {
            askAndEditStyle(this, model_, paint().style, id);
        } else {
            duplicate();
        }
    }

    void duplicate() {
        Style copy = paint().style;
        copy.name = unusedStyleName(own(), copy.name);
        askAndEditStyle(this, model_, copy);
    }

    void save() {
        const Style style = paint().style;
        askAndSave(*this, model_, styleFiles(), qt(style.name), [&](const std::filesystem::path& folder) {
            return writeStyleFile(movedStyle(style, model_.folder(), folder));
        });
        refill();
    }

    void open() {
        try {
            if (const std::optional<std::filesystem::path> file = askWhichToOpen(*this, styleFiles())) {
                Style style = loadStyleFor(model_, *file);
                style.name = unusedStyleName(own(), style.name);
                askAndEditStyle(this, model_, style);
            }
        } catch (const FileError& error) {
            showError(this, tr("The style could not be opened."), error.what());
        }
    }

    /// The chosen style is a copy. It follows the map's through undo, merging and saving into another folder.
    void followStyles() {
        const Styles before = std::exchange(known_, own());
        ToolSettings settings = model_.workspace().settings();
        const std::optional<StyleId> id = styleNamed(before, settings.paint.style.name);
        if (id && before.at(*id) == settings.paint.style && own().contains(*id) && !chosenId()) {
            settings.paint.style = own().at(*id);
            model_.workspace().setSettings(settings);
        }
        refill();
    }

    void refill() {
        std::vector<OfferedStyle> now = offeredStyles(model_);
        if (now == offered_ && drawnWith_ == model_.library()) {
            return;
        }
        offered_ = std::move(now);
        drawnWith_ = model_.library();
        // Items are kept where they can be, so that the list keeps its scrolling and its old pictures.
        while (list_->count() > std::ssize(offered_)) {
            delete list_->item(list_->count() - 1);
        }
        for (int row = 0; const OfferedStyle& offered : offered_) {
            QListWidgetItem* item = row < list_->count() ? list_->item(row) : new QListWidgetItem(list_);
            item->setText(qt(offered.style.name));
            item->setToolTip(("<b>" + item->text().toHtmlEscaped() + "</b><br>") +
                             describe(offered).toHtmlEscaped());
            QFont font = list_->font();
            font.setBold(offered.source == OfferedStyle::Source::Map);
            item->setFont(font);
            item->setSizeHint(list_->gridSize());
            ++row;
        }
        needsThumbnails_ = true;
        update();
        showSettings();
    }

    static QString describe(const OfferedStyle& offered) {
        switch (offered.source) {
        case OfferedStyle::Source::Map: return tr("In this map. Double-click to change it.");
        case OfferedStyle::Source::BuiltIn: return tr("Built in");
        case OfferedStyle::Source::SingleMesh: return tr("One mesh");
        case OfferedStyle::Source::Saved: break;
        }
        return offered.error.isEmpty() ? tr("Saved for all your maps") : offered.error;
    }

    void drawThumbnails() {
        for (int row = 0; const OfferedStyle& offered : offered_) {
            list_->item(row++)->setIcon(offered.error.isEmpty()
                                            ? QIcon(thumbnailFor(offered))
                                            : style()->standardIcon(QStyle::SP_MessageBoxWarning));
        }
    }

    /// The map's art lacks the models of a style that is only saved, so those are read once for its picture.
    QPixmap thumbnailFor(const OfferedStyle& offered) {
        const auto draw = [&](const TownTable& table) {
            return thumbnailPixmap(offered.style, table, kStyleIconSize, devicePixelRatio());
        };
        if (offered.source != OfferedStyle::Source::Saved) {
            return draw(drawnWith_->town);
        }
        QPixmap& pixmap = savedThumbnails_[writeStyleFile(offered.style)];
        if (pixmap.isNull()) {
            pixmap = draw(loadArt({"", {}, {{1, offered.style}}}, model_.folder()).library.town);
        }
        return pixmap;
    }

    void showSettings() {
        cells_->setCurrentIndex(static_cast<int>(paint().cells));
        front_->setCurrentIndex(paint().front ? turnToward(*paint().front) : 0);
        const auto chosen = std::ranges::find(offered_, paint().style, &OfferedStyle::style);
        const int row = chosen != offered_.end() ? static_cast<int>(chosen - offered_.begin()) : -1;
        if (row != list_->currentRow() && QGuiApplication::mouseButtons() == Qt::NoButton) {
            list_->setCurrentRow(row);
        }
    }

    EditorModel& model_;
    Styles known_;
    std::vector<OfferedStyle> offered_;
    std::shared_ptr<const MeshLibrary> drawnWith_;
    bool needsThumbnails_ = false;
    /// By the style's text.
    std::map<std::string, QPixmap> savedThumbnails_;
    QListWidget* list_ = new QListWidget;
    QComboBox* cells_ = new QComboBox;
    QComboBox* front_ = new QComboBox;
};

} // namespace

QWidget* paintPanel(EditorModel& model) {
    return new PaintPanel(model);
}

} // namespace mapkiln
