#pragma once

#include <QStyledItemDelegate>

class QListWidgetItem;

namespace sightline {

/// Draws a row of the project's list: a picture, and three lines beside it.
class LevelRow : public QStyledItemDelegate {
public:
    struct Face {
        QString title;
        QString verdict;
        QString problems;
        QString icon; ///< Beside the verdict.
        QImage picture;
    };

    using QStyledItemDelegate::QStyledItemDelegate;

    /// Its text is the three lines, which is what a screen reader gets.
    static void display(QListWidgetItem& row, const Face& face);

    QSize sizeHint(const QStyleOptionViewItem& option, const QModelIndex& index) const override;
    void paint(QPainter* painter, const QStyleOptionViewItem& option,
               const QModelIndex& index) const override;
};

} // namespace sightline
