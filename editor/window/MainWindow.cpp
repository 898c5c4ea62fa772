#include "window/MainWindow.h"

#include "actions/ClipboardActions.h"
#include "actions/EditActions.h"
#include "actions/HelpActions.h"
#include "generating/GenerateActions.h"
#include "panels/Panels.h"
#include "play/PlayActions.h"
#include "view/AidActions.h"
#include "view/ViewActions.h"
#include "widgets/Icons.h"
#include "window/Menus.h"
#include "window/StatusLine.h"

#include "files/ExchangeActions.h"
#include "play/PlayWindow.h"
#include "start/StartPage.h"
#include "widgets/Theme.h"
#include <QDockWidget>
#include <QMimeData>
#include <QScreen>
#include <QSettings>
#include <QStackedWidget>

namespace sightline {
namespace {

const QString geometryKey = u"window/geometry"_qs;
const QString docksKey = u"window/docks"_qs;

// Qt takes a damaged state at its word, and may lay the window out by any number in it.
void storeState(const QString& key, const QByteArray& state) {
    QSettings settings;
    settings.setValue(key, state);
    settings.setValue(key + u"Sum"_qs, qChecksum(state));
}

void addThemeActions(Actions& actions) {
    Theme& theme = Theme::instance();
    const auto add = [&](const QString& id, const QString& text, Theme::Choice choice) {
        actions.add({.id = id,
                     .text = text,
                     .run = [&theme, choice] { theme.choose(choice); },
                     .isEnabled = Actions::always,
                     .isChecked = [&theme, choice] { return theme.choice() == choice; }});
    };
    add(u"theme.system"_qs, MainWindow::tr("As the &System"), Theme::Choice::System);
    add(u"theme.light"_qs, MainWindow::tr("&Light"), Theme::Choice::Light);
    add(u"theme.dark"_qs, MainWindow::tr("&Dark"), Theme::Choice::Dark);
}

QByteArray storedState(const QString& key) {
    const QSettings settings;
    const QByteArray state = settings.value(key).toByteArray();
    return settings.value(key + u"Sum"_qs).toUInt() == qChecksum(state) ? state : QByteArray();
}

} // namespace

MainWindow::MainWindow() : tabs_(new LevelTabs(workspace_, toolbox_)) {
    setWindowIcon(themedIcon(u"sightline"_qs));
    setAcceptDrops(true);

    auto* status = new StatusLine;
    setStatusBar(status);

    addEditActions(actions_, workspace_);
    addClipboardActions(actions_, workspace_, files_);
    addExchangeActions(actions_, workspace_, *this);
    addGenerateActions(actions_, files_, *this);
    addViewActions(actions_, workspace_, *tabs_);
    addAidActions(actions_, workspace_, toolbox_);
    addHelpActions(actions_, *this);
    addPlayActions(actions_, workspace_, *tabs_, *this);
    addThemeActions(actions_);
    addCentre();
    addDocks();
    actions_.add({u"window.reset"_qs,
                  tr("&Reset the Layout"),
                  {},
                  {},
                  [this] { restoreState(firstLayout_); },
                  Actions::always});
    const auto focusView = [this] {
        if (EditorView* view = currentView()) {
            view->setFocus();
        }
    };
    addMenusAndToolBars(*this, actions_, {files_.recent().menu(), files_.samplesMenu()},
                        makeViewControls(workspace_, toolbox_, focusView));
    firstLayout_ = saveState();
    restoreLayout();

    connect(tabs_, &LevelTabs::statusChanged, status, &StatusLine::showStatus);
    connect(tabs_, &LevelTabs::closeWanted, &files_, &FileCommands::close);
    connect(&toolbox_, &Toolbox::toolChanged, status, [status] { status->showNotice({}); });
    connect(&workspace_, &Workspace::historyMoved, status, [status] { status->showNotice({}); });
    connect(&workspace_, &Workspace::notice, status, &StatusLine::showNotice);
    connect(&workspace_, &Workspace::currentChanged, this, &MainWindow::retitle);
    connect(&workspace_, &Workspace::fileChanged, this, &MainWindow::retitle);
}

MainWindow::~MainWindow() {
    // Child widgets would outlive the members that they show.
    workspace_.disconnect(centralWidget());
    workspace_.setCurrent(nullptr);
    delete findChild<PlayWindow*>();
    qDeleteAll(findChildren<QDockWidget*>());
    delete tabs_;
}

void MainWindow::addCentre() {
    auto* centre = new QStackedWidget;
    auto* start = new StartPage(actions_, files_);
    centre->addWidget(start);
    centre->addWidget(tabs_);
    setCentralWidget(centre);
    connect(&workspace_, &Workspace::currentChanged, centre, [=, this] {
        centre->setCurrentIndex(workspace_.current() != nullptr ? 1 : 0);
        (currentView() != nullptr ? static_cast<QWidget*>(currentView()) : start)->setFocus();
    });

    start->setFocus();
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    for (const Panel& panel : makePanels(workspace_, actions_)) {
        auto* dock = new QDockWidget(panel.title);
        dock->setObjectName(panel.id);
        dock->setWidget(panel.widget);
        addDockWidget(panel.area, dock);
        if (!panel.behind.isEmpty()) {
            auto* front = findChild<QDockWidget*>(panel.behind);
            tabifyDockWidget(front, dock);
            front->raise();
        }
    }
}

void MainWindow::restoreLayout() {

    if (!restoreGeometry(storedState(geometryKey))) {
        resize(screen()->availableSize() * 0.85);
        setWindowState(Qt::WindowMaximized);
    }
    restoreState(storedState(docksKey));
}

void MainWindow::settle() {
    // Without a window manager, asking to be maximised does nothing.
    if (isMaximized() && width() < screen()->availableSize().width() * 0.9) {
        setGeometry(screen()->availableGeometry());
    }
    // The docks were fitted to the window's size before it was maximised.
    restoreState(storedState(docksKey));
}

void MainWindow::retitle() {
    if (const Document* document = workspace_.document()) {
        // Qt reads one "[*]" as the place for the unsaved mark, and two as the text itself.
        setWindowTitle(document->title().replace(u"[*]"_qs, u"[*][*]"_qs) + u"[*]"_qs);
        setWindowModified(document->isModified());
    } else {
        setWindowModified(false);
        setWindowTitle({});
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::ranges::all_of(workspace_.levels(),
                             [this](const auto& level) { return files_.mayClose(*level); })) {
        event->ignore();
        return;
    }
    files_.recovery().forgetAll();
    storeState(geometryKey, saveGeometry());
    storeState(docksKey, saveState());
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(hasAppeared_, true)) {
        QTimer::singleShot(0, this, &MainWindow::settle);
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    event->setAccepted(std::ranges::any_of(event->mimeData()->urls(), &QUrl::isLocalFile));
}

void MainWindow::dropEvent(QDropEvent* event) {
    for (const QUrl& url : event->mimeData()->urls()) {
        if (url.isLocalFile()) {
            // Later, so that a message box does not hold up the program that the file came from.
            QTimer::singleShot(0, this, [this, url] { files_.open(url.toLocalFile()); });
        }
    }
}

} // namespace sightline
