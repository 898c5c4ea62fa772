#include "panels/Panels.h"

#include "actions/Actions.h"
#include "panels/intent/IntentPanel.h"
#include "panels/library/LibraryPanel.h"
#include "panels/look/LookPanel.h"
#include "panels/materials/MaterialsPanel.h"
#include "panels/outliner/OutlinerPanel.h"
#include "panels/problems/ProblemsPanel.h"
#include "panels/project/ProjectPanel.h"
#include "panels/properties/PropertiesPanel.h"
#include "panels/props/PropsPanel.h"
#include "panels/record/RecordPanel.h"
#include "panels/seams/SeamsPanel.h"
#include "panels/solver/SolverPanel.h"
#include "panels/stages/StagesPanel.h"
#include "panels/suggestions/SuggestionsPanel.h"
#include "widgets/Controls.h"
#include "widgets/Words.h"
#include "workspace/Workspace.h"

#include <QUndoView>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

QWidget* makeHistory(Workspace& workspace) {
    auto* view = new QUndoView;
    describeControl(*view, Text::tr("History"), Text::tr("Choose a step to undo or redo up to it."));
    view->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    const auto follow = [view, &workspace] {
        Document* document = workspace.document();
        view->setStack(document != nullptr ? &document->history() : nullptr);
        view->setEmptyLabel(Text::tr("As opened"));
    };
    QObject::connect(&workspace, &Workspace::currentChanged, view, follow);
    follow();
    return view;
}

} // namespace

std::vector<Panel> makePanels(Workspace& workspace, Actions& actions) {
    return {
        {u"outliner"_s, Text::tr("Outliner"), new OutlinerPanel(workspace, actions), Qt::LeftDockWidgetArea},
        {u"materials"_s, Text::tr("Materials"), new MaterialsPanel(workspace), Qt::LeftDockWidgetArea},
        {u"props"_s, Text::tr("Props"), new PropsPanel(workspace, actions.find(u"tool.prop"_s)),
         Qt::LeftDockWidgetArea, u"materials"_s},
        {u"history"_s, Text::tr("History"), makeHistory(workspace), Qt::LeftDockWidgetArea, u"outliner"_s,
         true},
        {u"properties"_s, Text::tr("Properties"), new PropertiesPanel(workspace, actions),
         Qt::RightDockWidgetArea},
        {u"look"_s, Text::tr("Look"), new LookPanel(workspace, actions), Qt::RightDockWidgetArea,
         u"properties"_s},
        {u"solver"_s, Text::tr("Solver"), new SolverPanel(workspace, actions), Qt::RightDockWidgetArea},
        {u"suggestions"_s, Text::tr("Suggestions"), new SuggestionsPanel(workspace, actions),
         Qt::RightDockWidgetArea, u"solver"_s},
        {u"problems"_s,
         Text::tr("Problems"),
         new ProblemsPanel(workspace),
         Qt::BottomDockWidgetArea,
         {},
         true},
        {u"intent"_s, Text::tr("Intent"), new IntentPanel(workspace, actions), Qt::BottomDockWidgetArea,
         u"problems"_s, true},
        {u"stages"_s, Text::tr("Stages"), new StagesPanel(workspace), Qt::BottomDockWidgetArea, u"problems"_s,
         true},
        {u"seams"_s, Text::tr("Seams"), new SeamsPanel(workspace, actions), Qt::BottomDockWidgetArea,
         u"problems"_s, true},
        {u"record"_s, Text::tr("Play-test Record"), new RecordPanel(workspace, actions),
         Qt::BottomDockWidgetArea, u"problems"_s, true},
    };
}

std::vector<Panel> makeProjectPanels(Workspace& workspace, Actions& actions, ProjectCommands& projects,
                                     LibraryCommands& library) {
    return {
        {u"project"_s, Text::tr("Project"), new ProjectPanel(workspace, projects, actions),
         Qt::LeftDockWidgetArea, u"outliner"_s},
        {u"library"_s, Text::tr("Library"), new LibraryPanel(workspace, actions, library, projects.project()),
         Qt::LeftDockWidgetArea, u"materials"_s, true},
    };
}

} // namespace sightline
