#include "window/MainWindow.h"

#include "actions/ActionMenus.h"
#include "actions/EditActions.h"
#include "actions/HelpActions.h"
#include "files/ClipboardActions.h"
#include "files/ExchangeActions.h"
#include "generating/GenerateActions.h"
#include "levelview/AidActions.h"
#include "levelview/ViewActions.h"
#include "manual/Tutorial.h"
#include "panels/Panels.h"
#include "panels/library/LibraryCommands.h"
#include "playtest/PlayActions.h"
#include "playtest/PlayWindow.h"
#include "projects/ShippingActions.h"
#include "start/StartPage.h"
#include "widgets/PlainText.h"
#include "window/AlertBar.h"
#include "window/Menus.h"
#include "window/ProblemsButton.h"
#include "window/StatusLine.h"
#include "window/ThemeActions.h"

#include <QBoxLayout>
#include <QDockWidget>
#include <QMimeData>
#include <QStackedWidget>

using namespace Qt::StringLiterals;

namespace sightline {

MainWindow::MainWindow() : tabs_(new LevelTabs(workspace_, toolbox_)) {
    setAcceptDrops(true);

    auto* status = new StatusLine;
    setStatusBar(status);

    addEditActions(actions_, workspace_);
    addClipboardActions(actions_, workspace_, toolbox_, files_);
    addExchangeActions(actions_, workspace_, files_.writes(), *this);
    addGenerateActions(actions_, files_, *this);
    addViewActions(actions_, workspace_, *tabs_);
    addAidActions(actions_, workspace_, toolbox_);
    addHelpActions(actions_, *this);
    addPlayActions(actions_, workspace_, *tabs_, *this);
    addShippingActions(actions_, workspace_, projects_.project(), files_, *this);
    addThemeActions(actions_);
    actions_.add(
        {.id = u"help.tutorial"_s,
         .text = tr("A First &Level"),
         .run = [this] { showTutorial(*this, [this] { layout_.follow(workspace_.current() != nullptr); }); },
         .isEnabled = Actions::always});
    addCentre();
    addDocks();
    status->addPermanentWidget(new ProblemsButton(workspace_, *this));
    actions_.add(
        {u"window.reset"_s, tr("&Reset the Layout"), {}, {}, [this] { layout_.reset(); }, Actions::always});
    const auto focusView = [this] {
        if (EditorView* view = currentView()) {
            view->setFocus();
        }
    };
    addMenusAndToolBars(*this, actions_, {files_.recent().menu(), files_.samplesMenu()},
                        makeViewControls(workspace_, toolbox_, focusView));
    layout_.restore();
    layout_.setOffered(*findChild<QDockWidget*>(u"project"_s), false);
    layout_.follow(false);

    connect(tabs_, &LevelTabs::statusChanged, status, &StatusLine::showStatus);
    connect(tabs_, &LevelTabs::closeWanted, &files_, &FileCommands::close);
    connect(&toolbox_, &Toolbox::toolChanged, status, [status] { status->showNotice({}); });
    connect(&toolbox_, &Toolbox::menuWanted, this,
            [this](QPoint at) { popUpMenuFor(workspace_.document()->selection(), actions_, *this, at); });
    // A mode's keys go to the view.
    connect(&toolbox_, &Toolbox::toolChanged, this, [this, focusView] {
        if (toolbox_.current().info().isMode) {
            focusView();
        }
    });
    connect(&workspace_, &Workspace::historyMoved, status, [status] { status->showNotice({}); });
    connect(&workspace_, &Workspace::currentChanged, status, [status] { status->showStatus({}); });
    for (const auto signal : {&Workspace::historyMoved, &Workspace::currentChanged}) {
        connect(&workspace_, signal, status, [status] { status->showRemark({}); });
    }
    connect(&workspace_, &Workspace::remarked, status, &StatusLine::showRemark);
    connect(&workspace_, &Workspace::notice, status, &StatusLine::showNotice);
    connect(&files_.writes(), &WriteQueue::progressed, status, &StatusLine::showProgress);
    connect(status, &StatusLine::cancelWanted, &files_.writes(), &WriteQueue::cancel);
    connect(&workspace_, &Workspace::currentChanged, this, &MainWindow::retitle);
    connect(&workspace_, &Workspace::fileChanged, this, &MainWindow::retitle);
    connect(&projects_.project(), &OpenProject::changed, this, &MainWindow::retitle);
    connect(&projects_.project(), &OpenProject::replaced, this, [this] {
        layout_.setOffered(*findChild<QDockWidget*>(u"project"_s), projects_.project().isOpen());
    });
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
    auto* column = new QVBoxLayout;
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(new AlertBar(workspace_));
    column->addWidget(centre, 1);
    setCentralWidget(new QWidget);
    centralWidget()->setLayout(column);
    connect(&workspace_, &Workspace::currentChanged, centralWidget(), [=, this] {
        layout_.follow(workspace_.current() != nullptr);
        centre->setCurrentIndex(workspace_.current() != nullptr ? 1 : 0);
        centralWidget()->setFocusProxy(currentView() != nullptr ? static_cast<QWidget*>(currentView())
                                                                : start);
        centralWidget()->setFocus();
    });

    start->setFocus();
}

void MainWindow::addDocks() {
    setCorner(Qt::BottomLeftCorner, Qt::LeftDockWidgetArea);
    setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    auto* library = new LibraryCommands(workspace_, actions_, toolbox_, projects_.project(), files_, *this);
    std::vector<Panel> panels = makePanels(workspace_, actions_);
    std::ranges::move(makeProjectPanels(workspace_, actions_, projects_, *library),
                      std::back_inserter(panels));
    for (const Panel& panel : panels) {
        auto* dock = new QDockWidget(panel.title);
        dock->setObjectName(panel.id);
        dock->setWidget(panel.widget);
        addDockWidget(panel.area, dock);
        if (!panel.behind.isEmpty()) {
            layout_.putBehind(*dock, *findChild<QDockWidget*>(panel.behind));
        }
        if (panel.isClosedAtFirst) {
            dock->hide();
        }
        // Qt would open it behind the tab that is in front.
        connect(dock->toggleViewAction(), &QAction::triggered, dock, &QWidget::raise);
    }
}

void MainWindow::retitle() {
    const OpenProject& project = projects_.project();
    const QString game = project.isOpen() ? plainWindowTitle(project.file().title()) : QString();
    if (const Document* document = workspace_.document()) {
        setWindowTitle(plainWindowTitle(document->title()) + u"[*]"_s +
                       (document->projectLevels() ? u" · "_s + game : QString()));
        setWindowModified(document->isModified());
    } else {
        setWindowModified(false);
        setWindowTitle(game);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    if (!std::ranges::all_of(workspace_.levels(),
                             [this](const auto& level) { return files_.mayClose(*level); })) {
        event->ignore();
        return;
    }
    files_.recovery().forgetAll();
    layout_.store();
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    if (!std::exchange(hasAppeared_, true)) {
        QTimer::singleShot(0, this, [this] { layout_.settle(); });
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
