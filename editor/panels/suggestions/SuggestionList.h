#pragma once

#include "suggest/Tweak.h"

#include <QListWidget>

namespace sightline {

/// Rows of an effect in bold over the edits that have it, each with a button that accepts it.
class SuggestionList : public QListWidget {
    Q_OBJECT

public:
    struct Row {
        Tweaks tweaks;
        QString effect;
        QStringList edits;

        friend bool operator==(const Row&, const Row&) = default;
    };

    SuggestionList();

    /// The chosen row stays chosen, wherever it goes.
    void display(std::vector<Row> rows);

    /// Those of the row under the mouse, or else of the chosen one. Empty if there is neither.
    Tweaks pointedAt() const;

signals:
    void pointedAtChanged();
    void accepted(const sightline::Tweaks& tweaks);

protected:
    bool viewportEvent(QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;

private:
    Tweaks tweaksOf(const QModelIndex& index) const;
    Tweaks chosen() const;
    void hover(const QModelIndex& index);

    std::vector<Row> rows_;
    QPersistentModelIndex hovered_;
};

} // namespace sightline
