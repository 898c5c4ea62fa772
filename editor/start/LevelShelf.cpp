#include "start/LevelShelf.h"

#include "LevelFile.h"
#include "project/ProjectFile.h"
#include "widgets/PlainText.h"
#include "widgets/ThumbnailImage.h"

#include <QDir>
#include <QKeyEvent>
#include <QPainter>
#include <QStyledItemDelegate>

namespace sightline {

namespace {

constexpr QSize pictureSize{148, 116};
constexpr int samples = 2;
/// A bigger file would keep the others waiting.
constexpr qint64 mostBytesDrawn = 4 << 20;

QIcon cardOf(const QBrush& face) {
    QPixmap card(pictureSize * samples);
    card.fill(Qt::transparent);
    QPainter painter(&card);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(face);
    painter.drawRoundedRect(card.rect(), 7 * samples, 7 * samples);
    painter.end();
    return card;
}

/// Rings the card that the mouse or the keyboard is on.
class CardDelegate : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override {
        QStyleOptionViewItem plain = option;
        plain.state &= ~(QStyle::State_Selected | QStyle::State_HasFocus | QStyle::State_MouseOver);
        QStyledItemDelegate::paint(painter, plain, index);
        if (option.state.testAnyFlags(QStyle::State_HasFocus | QStyle::State_MouseOver)) {
            painter->save();
            painter->setRenderHint(QPainter::Antialiasing);
            painter->setPen({option.palette.link(), 2});
            painter->drawRoundedRect(option.rect.adjusted(1, 1, -1, -1), 8, 8);
            painter->restore();
        }
    }
};

/// For a project, its first level under the project's name.
std::optional<Level> quickLevelIn(const QFileInfo& file) {
    try {
        if (isProjectFile(file.filePath())) {
            ProjectFile project{ProjectFolder(file.filePath())};
            project.project = readProject(contentOf(file.filePath()), project.warnings);
            const QFileInfo first(project.project.levels.empty() ? QString() : project.pathOfLevel(0));
            Level level = first.isFile() && !isProjectFile(first.filePath())
                              ? quickLevelIn(first).value_or(Level())
                              : Level();
            level.name = project.title().toStdString();
            return level;
        }
        return file.size() <= mostBytesDrawn
                   ? std::optional(loadLevel(file.filePath(), {.voxelising = std::nullopt}).level)
                   : std::nullopt;
    } catch (const std::exception&) {
        return std::nullopt; // Opening it will say why.
    }
}

} // namespace

LevelShelf::LevelShelf(Caption caption) : caption_(caption) {
    setItemDelegate(new CardDelegate(this));
    viewport()->setAttribute(Qt::WA_Hover);
    setViewMode(IconMode);
    setMovement(Static);
    setResizeMode(Adjust);
    setIconSize(pictureSize);
    setGridSize(pictureSize + QSize(12, fontMetrics().height() + 16));
    setTextElideMode(Qt::ElideMiddle);
    setFrameShape(NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    viewport()->setAutoFillBackground(false);
    connect(this, &QListWidget::itemClicked, this,
            [this](const QListWidgetItem* item) { emit chosen(item->data(Qt::UserRole).toString()); });
}

void LevelShelf::display(const QFileInfoList& files) {
    clear();
    for (const QFileInfo& file : files) {
        auto* item = new QListWidgetItem(cardOf(QColor(128, 128, 128, 40)), file.fileName(), this);
        item->setData(Qt::UserRole, file.filePath());
        item->setSizeHint(gridSize() - QSize(6, 6));
        item->setToolTip(plainToolTip(QDir::toNativeSeparators(file.filePath())));
    }
    fitHeight();
    const auto take = [this](int row, const Level& level, const QImage& image) {
        item(row)->setIcon(cardOf(image));
        if (caption_ != Caption::FileName) {
            item(row)->setText(QString::fromStdString(level.name));
        }
        if (caption_ == Caption::NameAndHint) {
            item(row)->setToolTip(plainToolTip(QString::fromStdString(level.stages.at(0).hint)));
        }
    };
    drawing_.start([files, take](const std::stop_token& stop, const BackgroundTask::Post& post) {
        for (int row = 0; row < files.size() && !stop.stop_requested(); ++row) {
            if (const std::optional<Level> level = quickLevelIn(files[row])) {
                post([=, image = thumbnailImageOf(*level, pictureSize * samples, stop)] {
                    take(row, *level, image);
                });
            }
        }
    });
}

void LevelShelf::fitHeight() {
    const int columns = std::max(
        1, (viewport()->width() - style()->pixelMetric(QStyle::PM_ScrollBarExtent) - 1) / gridSize().width());
    setFixedHeight((count() + columns - 1) / columns * gridSize().height() + 2);
}

void LevelShelf::resizeEvent(QResizeEvent* event) {
    QListWidget::resizeEvent(event);
    fitHeight();
}

void LevelShelf::keyPressEvent(QKeyEvent* event) {
    if (currentItem() != nullptr && (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)) {
        emit chosen(currentItem()->data(Qt::UserRole).toString());
    } else {
        QListWidget::keyPressEvent(event);
    }
}

void LevelShelf::hideEvent(QHideEvent* event) {
    if (!event->spontaneous()) {
        drawing_.cancel();
    }
}

} // namespace sightline
