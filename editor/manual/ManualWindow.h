#pragma once

#include <QLabel>
#include <QListWidget>
#include <QWidget>

namespace sightline {

class ManualPage;

/// The manual that is built into the program: the README's table of pages, a search, and a page.
class ManualWindow : public QWidget {
    Q_OBJECT

public:
    /// Shows the window's one manual, on the page that was last read.
    static void open(QWidget& window);

private:
    explicit ManualWindow(QWidget& parent);
    void listPages();
    void search(const QString& words);
    void findNext(const QString& words);

    QListWidget* contents_;
    QLabel* noMatch_;
    ManualPage* page_;
};

} // namespace sightline
