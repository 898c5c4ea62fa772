#include "FormatRegistry.h"
#include "LevelFile.h"
#include "editor/support/Designer.h"
#include "formats/support/SmallProject.h"
#include "level/Validation.h"
#include "support/BuildGame.h"
#include "support/Folders.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"

#include <QAbstractButton>
#include <QAbstractItemView>
#include <QApplication>
#include <QDesktopServices>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QSettings>
#include <QTabBar>
#include <QTemporaryDir>
#include <QTextDocument>
#include <QTimer>

using namespace sightline;
using namespace sightline::test;

namespace {

const std::string markup = "<b>x</b>&File";

/// With markup wherever a designer can type.
Level markedUp(Level level) {
    level.name = markup;
    for (BodyIndex body = 0; body < level.bodyCount(); ++body) {
        level.body(body).id = markup + std::to_string(body);
    }
    forEachFixture(level, [](Fixture& fixture) { fixture.id.insert(0, markup); });
    std::ranges::for_each(level.materials, [](Material& material) { material.id.insert(0, markup); });
    std::ranges::for_each(level.stages, [](Stage& stage) { stage.hint = markup; });
    return level;
}

/// With two instances of a prefab, which holds a fixture of the game's own.
Level gameLevel() {
    Level level = markedUp(ferryLevel());
    GameType type = gemType();
    type.id = type.fields[1].id = markup;
    level.types = {type};
    addFixture(level, level.pieces[1].handle,
               {.id = "pearl", .kind = OtherFixture{markup, {{markup, markup}}}});
    makePrefabOf(level, markup, {level.pieces[1].id});
    pasteAt(level, excerptOfPrefab(level.prefabs[0], level.types), {0, 0, 2});
    return level;
}

/// Finds each place where Qt would read the designer's text as markup or as a mnemonic.
class TextInspector {
public:
    void inspectAll() {
        for (const QWidget* widget : QApplication::allWidgets()) {
            inspect(*widget);
        }
    }

    QSet<QString> faults;
    int sightings = 0;

private:
    void asToolTip(const QString& text) {
        sightings += text.contains("&lt;b&gt;x") ? 1 : 0;
        if (text.contains("<b>x</b>") && Qt::mightBeRichText(text)) {
            faults << "tooltip: " + text;
        }
    }
    void asMenuText(const QString& text) {
        sightings += text.contains("</b>&&File") ? 1 : 0;
        if (text.contains("</b>&File")) {
            faults << "menu, tab or button: " + text;
        }
    }

    void inspect(const QWidget& widget) {
        asToolTip(widget.toolTip());
        for (const QAction* action : widget.actions()) {
            asMenuText(action->text());
            asToolTip(action->toolTip());
        }
        if (const auto* label = qobject_cast<const QLabel*>(&widget);
            label != nullptr && label->text().contains("<b>x</b>")) {
            ++sightings;
            if (label->textFormat() != Qt::PlainText || label->buddy() != nullptr) {
                faults << "label: " + label->text();
            }
        } else if (const auto* button = qobject_cast<const QAbstractButton*>(&widget)) {
            asMenuText(button->text());
        } else if (const auto* tabs = qobject_cast<const QTabBar*>(&widget)) {
            for (int tab = 0; tab < tabs->count(); ++tab) {
                asMenuText(tabs->tabText(tab));
                asToolTip(tabs->tabToolTip(tab));
            }
        } else if (const auto* view = qobject_cast<const QAbstractItemView*>(&widget);
                   view != nullptr && view->model() != nullptr) {
            for (int row = 0; row < std::min(view->model()->rowCount(), 20); ++row) {
                asToolTip(view->model()->index(row, 0).data(Qt::ToolTipRole).toString());
            }
        }
    }
};

/// Clicks, drags, types and chooses anything in any window. Its steps come from the event loop, so it carries
/// on inside dialogs and menus.
class Monkey : public QObject {
public:
    /// Given a project, it mostly works there.
    Monkey(MainWindow& window, const QDir& folder, QString project, unsigned seed)
        : window_(window), folder_(folder), project_(std::move(project)), random_(seed) {}

    void run(int steps) {
        stepsLeft_ = steps;
        step();
        loop_.exec();
    }

    TextInspector inspector;
    int edits = 0;
    int dialogSteps = 0;
    QString invalidity;

private:
    template <typename Items>
    auto anyOf(const Items& items) {
        return *std::next(std::begin(items), random_.number(0, static_cast<int>(std::size(items)) - 1));
    }

    static QWidget* blocker() {
        return QApplication::activePopupWidget() != nullptr ? QApplication::activePopupWidget()
                                                            : QApplication::activeModalWidget();
    }

    void step() {
        if (stepsLeft_ <= 0 && blocker() == nullptr) {
            loop_.quit();
            return;
        }
        // Now and then, time passes: for frames, answers and animations.
        QTimer::singleShot(random_.oneIn(50) ? 30 : 0, this, &Monkey::step);
        if (--stepsLeft_ % 20 == 0) {
            inspector.inspectAll();
        }
        if (blocker() != nullptr) {
            ++dialogSteps;
            actIn(*blocker());
            return;
        }
        if (window_.currentView() == nullptr) {
            random_.oneIn(2) ? useMouse(anyWidgetIn(window_)) : chooseAnAction();
            keepALevelWorthEditing();
            return;
        }
        const Level before = window_.workspace().document()->committedLevel();
        act();
        const Level& after =
            window_.currentView() != nullptr ? window_.workspace().document()->committedLevel() : before;
        edits += after != before ? 1 : 0;
        if (const Refusal refusal = after != before ? validateLevel(after) : Refusal()) {
            invalidity = QString::fromStdString(*refusal);
        }
    }

    void actIn(QWidget& blocker) {
        const auto leadsOutside = [](const QAbstractButton* button) {
            return button->text() == "Write There";
        };
        if (std::ranges::any_of(blocker.findChildren<QAbstractButton*>(), leadsOutside)) {
            QTest::keyClick(&blocker, Qt::Key_Escape);
        } else if (auto* chooser = qobject_cast<QFileDialog*>(&blocker);
                   chooser != nullptr && stepsLeft_ > 0 && !random_.oneIn(4)) {
            // It stays in its own folder.
            chooser->findChild<QLineEdit*>("fileNameEdit")
                ->setText(folder_.filePath(
                    anyOf(QStringList{"a.json", "b.json", "c.vox", "d.glb", "e.obj", "<b>x.json"})));
            static_cast<QDialog*>(chooser)->accept();
        } else if (chooser != nullptr || stepsLeft_ <= 0 || random_.oneIn(5)) {
            QTest::keyClick(&blocker, stepsLeft_ <= 0 || random_.oneIn(2) || chooser != nullptr
                                          ? Qt::Key_Escape
                                          : Qt::Key_Return);
        } else if (random_.oneIn(2)) {
            type(blocker);
        } else {
            useMouse(anyWidgetIn(blocker));
        }
    }

    void act() {
        QWidgetList others = QApplication::topLevelWidgets();
        others.removeIf(
            [](const QWidget* each) { return !each->isVisible() || each->windowType() == Qt::ToolTip; });
        QWidget& top = random_.oneIn(3) && !others.isEmpty() ? *anyOf(others) : window_;
        const int kind = random_.number(0, 19);
        if (&top != &window_ && random_.oneIn(8)) {
            top.close();
        } else if (kind < 8) {
            useMouse(&top == &window_ ? *window_.currentView() : anyWidgetIn(top));
        } else if (kind < 11) {
            useMouse(anyWidgetIn(top));
        } else if (kind < 14) {
            type(top);
        } else if (kind < 16) {
            chooseAnAction(random_.oneIn(4) ? "brush." : "tool.");
        } else if (kind < 19) {
            chooseAnAction(project_.isEmpty() ? ""
                                              : anyOf(QStringList{"", "", "project.", "prefab.", "type."}));
        } else {
            keepALevelWorthEditing();
        }
    }

    void chooseAnAction(const QString& family = {}) {
        QList<QAction*> actions = window_.allActions().all();
        actions.removeIf([&](const QAction* each) { return !each->objectName().startsWith(family); });
        QAction* action = anyOf(actions);
        if (action->objectName() != "file.quit") {
            action->trigger();
        }
    }

    void keepALevelWorthEditing() {
        Workspace& workspace = window_.workspace();
        if (workspace.levels().size() > 3) {
            workspace.close(*workspace.levels().front());
        } else if (ProjectCommands& projects = window_.projects(); !project_.isEmpty() && !random_.oneIn(4)) {
            const auto count = static_cast<int>(projects.project().project().levels.size());
            if (count == 0) {
                window_.files().open(project_);
            } else {
                projects.openLevel(random_.number(0, count - 1));
            }
        } else if (const std::size_t cells =
                       workspace.document() != nullptr ? workspace.document()->level().cellCount() : 0;
                   cells < 5 || cells > 20'000 || random_.oneIn(20)) {
            workspace.open(markedUp(random_.oneIn(2) ? random_.puzzle() : random_.freePuzzle()));
        } else if (random_.oneIn(3)) {
            window_.currentView()->frame({Vec3(-6.0), Vec3(6, -6, -6), Vec3(-6, -6, 6), Vec3(6.0)});
        }
    }

    QWidget& anyWidgetIn(QWidget& top) {
        QWidgetList widgets = top.findChildren<QWidget*>();
        widgets.removeIf([&](const QWidget* each) {
            if (each->parent() != nullptr && each->parent()->inherits("QTextBrowser")) {
                return true; // A link would start a browser.
            }
            // Dragging a dock or an item would start a drag of the system's, which waits for a real button.
            return !each->isVisible() || each->size().isEmpty() || each->window() != &top ||
                   each->inherits("QDockWidget");
        });
        return widgets.isEmpty() ? top : *anyOf(widgets);
    }

    Qt::KeyboardModifiers anyModifiers() {
        return random_.oneIn(3)
                   ? anyOf(std::array<Qt::KeyboardModifiers, 4>{Qt::ShiftModifier, Qt::ControlModifier,
                                                                Qt::AltModifier,
                                                                Qt::ShiftModifier | Qt::ControlModifier})
                   : Qt::NoModifier;
    }

    void type(QWidget& top) {
        const auto key = static_cast<Qt::Key>(anyOf(std::array{
            random_.number(Qt::Key_Space, Qt::Key_Z), random_.number(Qt::Key_Space, Qt::Key_Z),
            random_.number(Qt::Key_Escape, Qt::Key_Delete), random_.number(Qt::Key_Home, Qt::Key_PageDown),
            random_.number(Qt::Key_F1, Qt::Key_F12)}));
        if (key != Qt::Key_Q) {
            QTest::keyClick(top.focusWidget() != nullptr ? top.focusWidget() : &top, key, anyModifiers());
        }
    }

    void useMouse(QWidget& widget) {
        // Mostly near the middle, where the level is.
        const auto anyPoint = [&] {
            const auto within = [&](int length) {
                return (random_.number(0, length - 1) + random_.number(0, length - 1) + length / 2) / 3;
            };
            return QPoint{within(widget.width()), within(widget.height())};
        };
        const QPoint from = anyPoint();
        const QPoint to = random_.oneIn(2) || qobject_cast<Viewport*>(&widget) == nullptr
                              ? from
                              : from + (anyPoint() - from) / 2;
        const Qt::MouseButton button = anyOf(std::array{Qt::LeftButton, Qt::LeftButton, Qt::LeftButton,
                                                        Qt::LeftButton, Qt::RightButton, Qt::MiddleButton});
        const Qt::KeyboardModifiers modifiers = anyModifiers();
        const QPointer<QWidget> target(&widget);
        const auto send = [&](QEvent::Type type, QPoint at, Qt::MouseButtons down) {
            if (target) {
                QMouseEvent event(type, at, target->mapToGlobal(at),
                                  type == QEvent::MouseMove ? Qt::NoButton : button, down, modifiers);
                QApplication::sendEvent(target, &event);
            }
        };
        widget.setFocus();
        send(QEvent::MouseMove, from, {});
        if (target && random_.oneIn(10)) {
            QWheelEvent wheel(from, widget.mapToGlobal(from), {}, {0, 120 * random_.number(-2, 2)}, {},
                              modifiers, Qt::NoScrollPhase, false);
            QApplication::sendEvent(&widget, &wheel);
            return;
        }
        send(random_.oneIn(12) ? QEvent::MouseButtonDblClick : QEvent::MouseButtonPress, from, button);
        if (from != to) {
            send(QEvent::MouseMove, (from + to) / 2, button);
            if (random_.oneIn(6)) {
                random_.oneIn(2) ? chooseAnAction() : type(window_);
            }
            send(QEvent::MouseMove, to, button);
        }
        send(QEvent::MouseButtonRelease, to, {});
    }

    MainWindow& window_;
    QDir folder_;
    QString project_;
    RandomFreeLevels random_;
    QEventLoop loop_;
    int stepsLeft_ = 0;
};

} // namespace

class MonkeyTest : public QObject {
    Q_OBJECT

public slots:
    void ignore(const QUrl& /*page*/) {}

private slots:
    void nothingBreaksTheEditorOrALevelOrTurnsTextIntoMarkup_data() {
        QTest::addColumn<bool>("hasProject");
        QTest::newRow("lone levels") << false;
        QTest::newRow("a project") << true;
    }

    void nothingBreaksTheEditorOrALevelOrTurnsTextIntoMarkup() {
        QFETCH(bool, hasProject);
        const QTemporaryDir folder;
        SmallProject game;
        game.project.name = QString::fromStdString(markup);
        game.save();
        std::ranges::for_each(game.project.levels,
                              [&](const QString& listed) { game.put(listed, gameLevel()); });
        QDir::setCurrent(folder.path());
        QDesktopServices::setUrlHandler("file", this, "ignore"); // Play in Browser must start no real one.
        Designer designer(markedUp(loadLevel(sourcePath("resources/samples/4-looking-glass.json")).level));
        QSettings().setValue("solver/seconds", 1);
        // Some menus are filled only when they open, which a short run may not get to.
        RecentFiles::add(folder.filePath(QString::fromStdString(markup)));
        for (QMenu* menu : designer.window().findChildren<QMenu*>()) {
            emit menu->aboutToShow();
        }
        emit designer.window().files().recent().menu()->aboutToShow();
        if (hasProject) {
            designer.window().files().open(game.path());
        }
        Monkey monkey(designer.window(), folder.path(), hasProject ? game.path() : QString(),
                      static_cast<unsigned>(qEnvironmentVariableIntValue("SIGHTLINE_SEED")));
        const int steps = std::max(1'200, qEnvironmentVariableIntValue("SIGHTLINE_RUNS"));
        monkey.inspector.inspectAll();
        monkey.run(steps);
        qInfo() << steps << "steps," << monkey.edits << "edits," << monkey.dialogSteps
                << "steps in dialogs and menus";

        QCOMPARE(monkey.invalidity, "");
        QCOMPARE(QStringList(monkey.inspector.faults.values()).join('\n'), "");
        QVERIFY(monkey.edits > steps / 50 && monkey.dialogSteps > 0 && monkey.inspector.sightings > 0);
        for (const auto& open : designer.window().workspace().levels()) {
            const Format& native = FormatRegistry::instance().native();
            const QByteArray saved = native.write(open->document.committedLevel(), {}).bytes;
            QCOMPARE(native.write(readLevel(saved).level, {}).bytes, saved);
        }
        QCOMPARE(game.load().warnings, QStringList());
        for (const QString& listed : game.project.levels) {
            QVERIFY(!QFile::exists(game.path(listed)) || !validateLevel(loadLevel(game.path(listed)).level));
        }
        QDesktopServices::unsetUrlHandler("file");
    }
};

SIGHTLINE_TEST(MonkeyTest)
#include "MonkeyTest.moc"
