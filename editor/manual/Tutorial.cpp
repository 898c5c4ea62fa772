#include "manual/Tutorial.h"

#include "manual/ManualPage.h"

#include <QDockWidget>
#include <QMainWindow>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

const QString tutorialName = u"tutorial"_s;

} // namespace

QDockWidget* tutorialOf(const QMainWindow& window) {
    return window.findChild<QDockWidget*>(tutorialName);
}

void widenTutorial(QMainWindow& window, QDockWidget& tutorial) {
    window.resizeDocks({&tutorial}, {24 * window.fontMetrics().height()}, Qt::Horizontal);
}

void showTutorial(QMainWindow& window, const std::function<void()>& onChange) {
    QDockWidget* dock = tutorialOf(window);
    if (dock == nullptr) {
        dock = new QDockWidget(ManualPage::tr("A First Level"), &window);
        dock->setObjectName(tutorialName);
        dock->setAttribute(Qt::WA_DeleteOnClose);
        auto* page = new ManualPage;
        page->setFocusPolicy(Qt::TabFocus); // The reader scrolls, and then presses the keys that it names.
        page->addAction(ManualPage::tr("Back"), QKeySequence(), page, &QTextBrowser::backward);
        page->setContextMenuPolicy(Qt::ActionsContextMenu);
        page->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
        dock->setWidget(page);
        window.addDockWidget(Qt::RightDockWidgetArea, dock);
        onChange(); // Which notes the widths to come back to.
        widenTutorial(window, *dock);
        QObject::connect(dock, &QObject::destroyed, &window, onChange, Qt::QueuedConnection);
    }
    static_cast<ManualPage*>(dock->widget())->setSource(ManualPage::urlOf(u"docs/first-level.md"_s));
    dock->raise();
}

} // namespace sightline
