#pragma once

#include <QWidget>
#include <functional>

class QVBoxLayout;

namespace sightline {

/// Widgets one under another, each with buttons to move it up and to remove it, above a button that adds one.
class RowList : public QWidget {
    Q_OBJECT

public:
    RowList(const QString& addText, const std::function<QWidget*()>& makeRow);

    void append(QWidget* row);
    const QList<QWidget*>& rows() const { return rows_; }

signals:
    /// By the designer's hand.
    void changed();

private:
    void chainTabs();

    QVBoxLayout* column_;
    QWidget* start_;
    QWidget* add_;
    QList<QWidget*> rows_;
};

} // namespace sightline
