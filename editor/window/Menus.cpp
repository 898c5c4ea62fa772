#include "window/Menus.h"

#include "actions/Actions.h"

#include <QDockWidget>
#include <QMenuBar>
#include <QToolBar>
#include <QToolButton>
#include <QWidgetAction>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

const QString toolIds =
    u"tool.select | tool.block tool.ladder tool.chisel tool.paint tool.extrude tool.sculpt tool.prop | "
    u"tool.join tool.unseen | tool.slider tool.rotator tool.mirror | tool.plate tool.door tool.link | "
    u"tool.start tool.goal tool.intent tool.try"_s;

class Menus {
    Q_DECLARE_TR_FUNCTIONS(Menus)

public:
    Menus(QMainWindow& window, Actions& actions, const BarControls& controls)
        : window_(window), actions_(actions), controls_(controls) {}

    void addMenus(const QList<QMenu*>& fileLists) const {
        QMenu* file = addMenu(tr("&File"), u"file.new file.generate file.open"_s);
        for (QMenu* list : fileLists) {
            file->addMenu(list);
        }
        fill(file, u"file.import | file.save file.saveAs file.restore file.recover | file.export "
                   u"file.exportAgain file.exportOnSave file.exportImage file.exportImageAgain "
                   u"file.copyShareCode | file.close "
                   u"file.quit"_s);
        addMenu(tr("&Edit"),
                u"edit.undo edit.redo | edit.cut edit.copy edit.paste edit.pasteInPlace edit.duplicate "
                u"edit.duplicateBeside edit.delete body.rename | select.all select.none "
                u"select.connected select.piece select.material | "
                u"body.hide body.isolate body.showAll body.lock"_s);
        QMenu* selection = addMenu(tr("&Selection"),
                                   u"move.nearer move.further move.nearerReflected move.furtherReflected"_s);
        fill(selection->addMenu(tr("Mov&e")), u"move.-x move.+x move.-z move.+z move.+y move.-y"_s);
        fill(selection->addMenu(tr("&Turn and Flip")),
             u"turn.y turn.yBack turn.x turn.z | flip.x flip.y flip.z"_s);
        fill(selection->addMenu(tr("S&hape")),
             u"shape.column shape.vault shape.dome shape.ball shape.outer shape.sharp"_s);
        fill(selection, u"shape.paint | piece.slider piece.rotator piece.fixed piece.split piece.merge "
                        u"piece.new | body.group body.ungroup | prefab.make prefab.select prefab.unlink"_s);
        QMenu* tools = addMenu(tr("&Tools"),
                               toolIds + u" tool.record tool.record.release | brush.smaller brush.bigger"_s);
        fill(
            tools->addMenu(tr("Block S&hape")),
            u"brush.cube brush.stairs brush.ramp brush.cove | brush.nextShape brush.turnShape brush.tipShape"_s);
        fill(tools->addMenu(tr("&Material")),
             u"brush.material1 brush.material2 brush.material3 brush.material4 brush.material5 "
             u"brush.material6"_s);
        fill(tools->addMenu(tr("Block Si&ze")), u"brush.size1 brush.size2 brush.size4"_s);
        fill(tools->addMenu(tr("S&ymmetry")), u"symmetry.x symmetry.z symmetry.screen | symmetry.centre"_s);
        fill(tools, u"| grid.raise grid.lower"_s);
        addMenu(
            tr("&Level"),
            u"play.start play.browser play.walk play.walkSettings record.open | solver.pause solver.longer "
            u"solver.limits solver.pin solver.hideSpoilers | suggest.solvable suggest.harder "
            u"level.closeScenery | "
            u"playback.play playback.on playback.back | pose.keep pose.reset pose.turnViewLeft "
            u"pose.turnViewRight | stage.add "
            u"stage.remove stage.earlier stage.later | level.look level.sink type.new framing.set framing.clear"_s);
        addMenu(
            tr("P&roject"),
            u"project.new project.settings project.close | project.newLevel project.addFiles "
            u"project.addCurrent "
            u"project.duplicate project.rename project.earlier project.later project.remove | project.share "
            u"project.take project.shareLook project.takeBack | project.progression project.play "
            u"project.browser "
            u"project.export"_s);
        QMenu* view = addMenu(tr("&View"), u"view.player view.top view.front view.side"_s);
        fill(view->addMenu(tr("&Orbit")), u"view.orbitLeft view.orbitRight view.orbitUp view.orbitDown"_s);
        fill(view, u"view.perspective | view.frameAll view.frameSelection view.framing view.zoomIn "
                   u"view.zoomOut | view.split | view.slice slice.raise slice.lower | view.previousStage "
                   u"view.nextStage | view.route view.links view.cellLines"_s);
        QMenu* docks = addMenu(tr("&Window"), {});
        for (const QDockWidget* dock : window_.findChildren<QDockWidget*>()) {
            docks->addAction(dock->toggleViewAction());
        }
        fill(docks, u"| window.reset"_s);
        fill(docks->addMenu(tr("&Theme")), u"theme.system theme.light theme.dark"_s);
        // Alt+H shows all pieces.
        addMenu(tr("Hel&p"),
                u"help.manual help.tutorial | help.findAction help.keys help.shortcuts | help.about"_s);
    }

    void addToolBars() const {
        QToolBar* main = addToolBar(
            u"mainBar"_s, tr("Main Tool Bar"), Qt::TopToolBarArea,
            u"file.new file.open file.save file.export | edit.undo edit.redo | brush.cube brush.stairs "
            u"brush.ramp brush.cove | brush.size1 "
            u"brush.size2 brush.size4 | symmetry.x symmetry.z symmetry.screen | grid.height | "
            u"view.slice slice.height | view.player view.frameAll view.split view.route view.links "
            u"| view.stage play.start"_s);
        for (const QString& id : {u"view.player"_s, u"play.start"_s}) {
            qobject_cast<QToolButton*>(main->widgetForAction(actions_[id]))
                ->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        }
        addToolBar(u"toolBar"_s, tr("Tools"), Qt::LeftToolBarArea, toolIds)
            ->setIconSize({18, 18}); // To fit 720 pixels.
    }

private:
    /// `ids` are separated by spaces, and a bar stands for a separator.
    template <typename MenuOrBar>
    MenuOrBar* fill(MenuOrBar* holder, const QString& ids) const {
        for (const QString& id : ids.split(u' ', Qt::SkipEmptyParts)) {
            if (id == u'|') {
                holder->addSeparator();
            } else if (QWidget* control = controls_.value(id)) {
                auto* slot = new QWidgetAction(holder);
                slot->setDefaultWidget(control);
                holder->addAction(slot);
            } else {
                holder->addAction(actions_[id]);
            }
        }
        return holder;
    }

    QMenu* addMenu(const QString& title, const QString& ids) const {
        return fill(window_.menuBar()->addMenu(title), ids);
    }

    QToolBar* addToolBar(const QString& name, const QString& title, Qt::ToolBarArea area,
                         const QString& ids) const {
        auto* bar = new QToolBar(title);
        bar->setObjectName(name);
        bar->setMovable(false);
        bar->toggleViewAction()->setVisible(false);
        window_.addToolBar(area, bar);
        return fill(bar, ids);
    }

    QMainWindow& window_;
    Actions& actions_;
    const BarControls& controls_;
};

} // namespace

void addMenusAndToolBars(QMainWindow& window, Actions& actions, const QList<QMenu*>& fileLists,
                         const BarControls& controls) {
    const Menus menus(window, actions, controls);
    menus.addMenus(fileLists);
    menus.addToolBars();
}

} // namespace sightline
