#include "bake/base/wording.h"
#include "bake/edits/generate/generator.h"
#include "bake/edits/generate/screen_stamp.h"
#include "editor/ui/canvas/cell_shapes.h"
#include "editor/ui/files/stamp_folder.h"
#include "editor/ui/look/theme.h"
#include "editor/ui/panels/design_panels.h"
#include "formats/io/file_error.h"

#include <QBoxLayout>
#include <QEvent>
#include <QFileSystemWatcher>
#include <QListWidget>
#include <QPainter>
#include <QStyle>
#include <QToolButton>

namespace mapkiln {

namespace {

constexpr QSize kStampIconSize(64, 48);

QIcon thumbnailOf(const Piece& piece, qreal pixelRatio) {
    QImage cells(piece.values.size().width, piece.values.size().height, QImage::Format_ARGB32);
    cells.fill(Qt::transparent);
    for (const Cell at : piece.values.cells()) {
        if (piece.values[at]) {
            const bool isWall = static_cast<Tile>((*piece.values[at])[MapLayer::Walls]) == Tile::Wall;
            cells.setPixel(at.x, at.y, rgbOf(isWall ? mapColours().wall : mapColours().backdrop));
        }
    }
    for (const Cell nest : piece.nests) {
        cells.setPixel(nest.x, nest.y, rgbOf(mapColours().ink));
    }
    QPixmap pixmap(kStampIconSize * pixelRatio);
    pixmap.fill(Qt::transparent);
    QPainter painter(&pixmap);
    painter.setTransform(fitTransform(piece.values.size(), pixmap.rect()));
    painter.setRenderHint(QPainter::SmoothPixmapTransform, painter.transform().m11() < 1);
    painter.drawImage(0, 0, cells);
    painter.end();
    pixmap.setDevicePixelRatio(pixelRatio);
    return pixmap;
}

class StampsPanel final : public QWidget {
public:
    StampsPanel(EditorModel& model, QAction* save) : model_(model) {
        list_->setObjectName("palette");
        list_->setViewMode(QListView::IconMode);
        list_->setMovement(QListView::Static);
        list_->setResizeMode(QListView::Adjust);
        list_->setIconSize(kStampIconSize);
        list_->setGridSize(kStampIconSize + QSize(12, fontMetrics().height() + 8));
        list_->setMinimumSize(40, 30);
        // The keys stay with the canvas, where Z turns the stamp and Esc puts it down.
        list_->setFocusPolicy(Qt::NoFocus);
        auto* button = new QToolButton;
        button->setText(tr("Save Selection…"));
        button->setToolTip(save->toolTip());
        button->setFocusPolicy(Qt::NoFocus);
        button->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
        auto* layout = new QVBoxLayout(this);
        layout->setContentsMargins(4, 4, 4, 4);
        layout->setSpacing(3);
        layout->addWidget(button);
        layout->addWidget(list_, 1);

        connect(button, &QToolButton::clicked, save, &QAction::trigger);
        // This comes after the action's own work. The first stamp also makes the folder, which could not be
        // watched before.
        connect(save, &QAction::triggered, this, &StampsPanel::refill);
        connect(&watcher_, &QFileSystemWatcher::directoryChanged, this, &StampsPanel::refill);
        connect(&model, &EditorModel::mapReplaced, this, &StampsPanel::refill);
        connect(list_, &QListWidget::itemClicked, this,
                [this](const QListWidgetItem* item) { uses_[list_->row(item)](); });
        connect(&model, &EditorModel::toolChanged, this, [this] {
            if (!model_.workspace().isStamping() && model_.workspace().pattern() == nullptr) {
                list_->clearSelection();
            }
        });
        refill();
    }

protected:
    void changeEvent(QEvent* event) override {
        if (event->type() == QEvent::PaletteChange) {
            refill();
        }
    }

private:
    void add(const QString& name, const QIcon& thumbnail, const QString& help, std::function<void()> use) {
        (new QListWidgetItem(thumbnail, name, list_))
            ->setToolTip(("<b>" + name.toHtmlEscaped() + "</b><br>") + help.toHtmlEscaped());
        uses_.push_back(std::move(use));
    }

    void refill() {
        list_->clear();
        uses_.clear();
        if (stampFolder().exists() && watcher_.directories().isEmpty()) {
            watcher_.addPath(stampFolder().path());
        }
        for (const QFileInfo& file : stampFolder().entryInfoList()) {
            try {
                const Piece piece = readStamp(readFile(pathFromQString(file.filePath())));
                add(stampNameOf(file), thumbnailOf(piece, devicePixelRatio()),
                    tr("A stamp of %1 cells").arg(qt(toString(piece.values.size()))), [this, piece] {
                        model_.workspace().stamp(
                            movedStamp(piece, pathFromQString(stampFolder().path()), model_.folder()));
                    });
            } catch (const FileError& error) {
                add(stampNameOf(file), style()->standardIcon(QStyle::SP_MessageBoxWarning), error.what(),
                    [this, cause = QString(error.what())] { emit model_.said(cause); });
            }
        }
        const Geometry& geometry = model_.map().geometry();
        if (!geometry.hasScreens() ||
            std::min(geometry.screenSize.width, geometry.screenSize.height) < kMinGeneratedSide) {
            return;
        }
        for (const Pattern& pattern : allPatterns()) {
            Random random(1);
            add(qt(capitalised(pattern.name)),
                thumbnailOf(Piece::of(stampScreen(geometry.screenSize, pattern, random)), devicePixelRatio()),
                tr("Restamps a whole screen, and keeps its doors"),
                [this, &pattern] { model_.workspace().stamp(pattern); });
        }
    }

    EditorModel& model_;
    QListWidget* list_ = new QListWidget;
    /// What a click on each row does.
    std::vector<std::function<void()>> uses_;
    QFileSystemWatcher watcher_;
};

} // namespace

QWidget* stampsPanel(EditorModel& model, const Actions& actions) {
    return new StampsPanel(model, actions["save-stamp"]);
}

} // namespace mapkiln
