#include "FormatRegistry.h"
#include "edit/BodyEdits.h"
#include "edit/MaterialEdits.h"
#include "edit/Selecting.h"
#include "edit/StageEdits.h"
#include "editor/support/Designer.h"
#include "support/AnyIntents.h"
#include "support/RandomFreeLevel.h"
#include "support/Suite.h"
#include "tools/Grabbers.h"

#include <QRegularExpression>

using namespace sightline;
using namespace sightline::test;

namespace {

QByteArray fileOf(const Level& level) {
    return FormatRegistry::instance().native().write(level, {}).bytes;
}

/// Does anything that a designer can do to a level, at random.
class RandomEditor {
public:
    RandomEditor(Designer& designer, RandomLevels& random) : designer_(designer), random_(random) {
        const QRegularExpression edits("^(edit\\.(cut|copy|paste|dup|del)|move|turn|flip|shape|piece|pose|"
                                       "select|brush|symmetry|stage\\.[aerl])");
        for (QAction* action : designer.window().actions()) {
            if (action->objectName().startsWith("tool.")) {
                tools_.push_back(action);
            } else if (action->objectName().contains(edits)) {
                actions_.push_back(action);
            }
        }
    }

    /// Gives the name of what it tried.
    QString step() {
        const int kind = random_.number(0, 9);
        if (kind < 5) {
            QAction* tool = kind == 0 ? tools_.front() : anyOf(tools_);
            if (const std::vector<FixtureOnPiece> plates = platesOf(designer_.level());
                !plates.empty() && tool->objectName() == "tool.record.release") {
                designer_.document().select(Selection::ofFixture(anyOf(plates).fixture->handle));
            }
            tool->trigger();
            gesture();
            gesture();
            return tool->objectName();
        }
        if (kind < 9) {
            if (!designer_.document().selection().holdsThings()) {
                tools_.front()->trigger();
                designer_.hand().click(point());
            } else if (random_.oneIn(3)) {
                tools_.front()->trigger();
                designer_.hand().click(point(), Qt::LeftButton, Qt::ShiftModifier);
            }
            QAction* action = anyOf(actions_);
            if (const auto& stages = designer_.level().stages;
                action->objectName().startsWith("stage.") && !stages.empty()) {
                designer_.document().select(Selection::ofStage(indexIn(stages)));
            }
            if (action->objectName().startsWith("pose.") && !designer_.level().pieces.empty()) {
                designer_.open().shownStage.tryPlace(anyOf(designer_.level().pieces).handle,
                                                     {{}, turnOf(random_.number(0, 3))});
            }
            action->trigger();
            if (action->objectName() == "edit.paste" || action->objectName() == "edit.duplicate") {
                designer_.press(anyOf(std::array{Qt::Key_R, Qt::Key_X, Qt::Key_M}));
                gesture();
            }
            return action->objectName();
        }
        designer_.document().apply("Panel", [this](Draft& draft) { editInPanels(draft.level); });
        return "panel";
    }

    /// What has to change the level at some time, if the run is to prove anything.
    QStringList editors() const {
        QStringList names{"panel"};
        for (const auto& list : {tools_, actions_}) {
            std::ranges::transform(list, std::back_inserter(names), &QObject::objectName);
        }
        return names.filter(
            QRegularExpression("^(?!select|brush|symmetry|edit.copy|pose.reset|pose.turnView|tool.try)"));
    }

private:
    template <typename Items>
    std::size_t indexIn(const Items& items) {
        return static_cast<std::size_t>(random_.number(0, static_cast<int>(items.size()) - 1));
    }

    template <typename Items>
    typename Items::value_type anyOf(const Items& items) {
        return items[indexIn(items)];
    }

    /// Mostly on a block.
    Vec3 point() {
        const Level& level = designer_.level();
        const Vec3 jitter = toVec3(random_.cell(4)) / 10.0;
        if (const Piece piece = level.pieces.empty() ? Piece{} : anyOf(level.pieces);
            !piece.blocks.empty() && !random_.oneIn(6)) {
            return topOf(placementOf(level, designer_.open().shownStage.arrangement(),
                                     piece.handle)(anyOf(piece.blocks.sorted()).at)) +
                   jitter;
        }
        return centreOf(random_.cell(5)) + jitter;
    }

    void gesture() {
        const std::array<Qt::KeyboardModifiers, 5> modifiers{
            {{}, {}, {}, Qt::ShiftModifier, Qt::ControlModifier}};
        Vec3 from = point();
        const ToolContext context{designer_.window().workspace(),
                                  designer_.document(),
                                  designer_.open().shownStage,
                                  designer_.view().camera(),
                                  {},
                                  designer_.level(),
                                  designer_.open().shownStage.arrangement()};
        if (const auto grabbers = grabbersOf(context, Grabber::Job::Move);
            !grabbers.empty() && random_.oneIn(2)) {
            from = anyOf(grabbers).at;
        }
        designer_.hand().drag(from, from + toVec3(random_.cell(random_.number(0, 2))),
                              random_.oneIn(4) ? Qt::RightButton : Qt::LeftButton, anyOf(modifiers));
    }

    void editInPanels(Level& level) {
        const MaterialIndex added =
            addMaterial(level, Color::fromRgb(static_cast<std::uint32_t>(random_.number(0, 0xffffff))));
        renameMaterial(level, added, "m" + std::to_string(random_.number(0, 99)));
        if (random_.oneIn(2)) {
            removeMaterial(level, static_cast<MaterialIndex>(random_.number(0, added - 1)), added);
        }
        if (level.pieces.empty() || level.stages.empty()) {
            return;
        }
        const Piece piece = anyOf(level.pieces);
        renameBody(level, piece.handle, "<b>\"" + std::to_string(random_.number(0, 99)));
        reorderBody(level, piece.handle, indexIn(level.pieces));
        const StageIndex stage = indexIn(level.stages);
        level.stages[stage].then.push_back({.subject = piece.handle});
        Change& change = level.stages[stage].then.back();
        change.present = true;
        change.at = random_.cell(4);
        change.slide = piece.slide;
        change.turn = piece.rotate ? std::optional(piece.rotate->turn) : std::nullopt;
    }

    Designer& designer_;
    RandomLevels& random_;
    std::vector<QAction*> tools_;
    std::vector<QAction*> actions_;
};

} // namespace

class RandomEditsTest : public QObject {
    Q_OBJECT

private slots:
    void levelStaysValidAndHistoryIsExact() {
        RandomLevels random(3);
        RandomFreeLevels free(4);
        QSet<QString> effective;
        QStringList editors;
        // The Join tool may ask a question.
        QTimer answering;
        connect(&answering, &QTimer::timeout, [] {
            if (QWidget* menu = QApplication::activePopupWidget()) {
                QTest::keyClick(menu, Qt::Key_Return);
            }
        });
        answering.start(1);
        // Where a gesture lands depends on the size of the view, so it goes on until each has had an effect.
        const auto isEffective = [&](const QString& name) { return effective.contains(name); };
        for (int run = 0; run < 24 || (run < 60 && !std::ranges::all_of(editors, isEffective)); ++run) {
            Level first = random.level();
            first.start = random.cell(2);
            first.stages = {{.goal = random.cell(2)}, {.goal = random.cell(2)}};
            first.rules.collisions = random.oneIn(2);
            first = withAnyIntents(run % 2 == 0 ? first : free.freePuzzle(), static_cast<unsigned>(run));
            Designer designer(first);
            RandomEditor editor(designer, random);
            editors = editor.editors();
            for (int step = 0; step < 120; ++step) {
                const Level before = designer.level();
                const QString name = editor.step();
                QVERIFY2(!validateLevel(designer.level()), qPrintable(name));
                QCOMPARE(designer.level(), designer.document().committedLevel());
                if (designer.level() != before) {
                    effective.insert(name);
                }
            }
            const QByteArray last = fileOf(designer.level());
            QCOMPARE(fileOf(readLevel(last).level), last);
            QUndoStack& history = designer.document().history();
            history.setIndex(0);
            QCOMPARE(fileOf(designer.level()), fileOf(first));
            history.setIndex(history.count());
            QCOMPARE(fileOf(designer.level()), last);
        }
        editors.removeIf(isEffective);
        QCOMPARE(editors.join(' '), "");
    }
};

SIGHTLINE_TEST(RandomEditsTest)
#include "RandomEditsTest.moc"
