#include "panels/project/LevelRow.h"

#include "projects/ProjectSurvey.h"
#include "widgets/Icons.h"

#include <QListWidgetItem>
#include <QPainter>

namespace sightline {

namespace {

constexpr int rowPadding = 3;
constexpr int iconRole = Qt::UserRole;
constexpr int pictureRole = Qt::UserRole + 1;

} // namespace

void LevelRow::display(QListWidgetItem& row, const Face& face) {
    row.setText(QStringList{face.title, face.verdict, face.problems.simplified()}.join(u'\n'));
    row.setData(iconRole, face.icon);
    if (row.data(pictureRole).value<QImage>().cacheKey() != face.picture.cacheKey()) {
        row.setData(pictureRole, face.picture);
    }
}

QSize LevelRow::sizeHint(const QStyleOptionViewItem& option, const QModelIndex& /*index*/) const {
    return {ProjectSurvey::pictureSize.width(),
            std::max(ProjectSurvey::pictureSize.height(), 3 * option.fontMetrics.height()) + 2 * rowPadding};
}

void LevelRow::paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const {
    option.widget->style()->drawPrimitive(QStyle::PE_PanelItemViewItem, &option, painter, option.widget);
    const QRect inner = option.rect.adjusted(rowPadding, rowPadding, -rowPadding, -rowPadding);
    const QRect frame(inner.topLeft(), ProjectSurvey::pictureSize);
    painter->save();
    painter->setRenderHint(QPainter::SmoothPixmapTransform);
    painter->fillRect(frame, QColor(128, 128, 128, 40));
    painter->drawImage(frame, index.data(pictureRole).value<QImage>());

    const bool isSelected = option.state.testFlag(QStyle::State_Selected);
    const int height = option.fontMetrics.height();
    const QStringList lines = index.data().toString().split(u'\n');
    QRect line(frame.right() + 2 * rowPadding, inner.top(), inner.right() - frame.right() - 2 * rowPadding,
               height);
    for (qsizetype number = 0; number < lines.size(); ++number, line.translate(0, height)) {
        const bool hasIcon = number == 1;
        if (hasIcon) {
            themedIcon(index.data(iconRole).toString())
                .paint(painter, {line.topLeft(), QSize(height, height)}, Qt::AlignCenter,
                       isSelected ? QIcon::Selected : QIcon::Normal);
        }
        const QRect room = line.adjusted(hasIcon ? height + rowPadding : 0, 0, 0, 0);
        painter->setPen(option.palette.color(isSelected    ? QPalette::HighlightedText
                                             : number == 2 ? QPalette::PlaceholderText
                                                           : QPalette::Text));
        painter->drawText(room, Qt::AlignVCenter,
                          option.fontMetrics.elidedText(lines.at(number), Qt::ElideRight, room.width()));
    }
    painter->restore();
}

} // namespace sightline
