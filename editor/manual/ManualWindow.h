#pragma once

#include <QListWidget>
#include <QWidget>

namespace sightline {

class ManualPage;

/// The manual that is built into the program: the README's table of pages, a search, and a page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Shows the window's one manual. `page` is a file of docs/, or empty to stay on the last one.
    static void open(QWidget& window, const QString& page = {});

private:
    explicit ManualWindow(QWidget& parent);
    void listPages();
    void search(const QString& words);

    QListWidget* contents_;
    ManualPage* page_;
};

} // namespace sightline
