#include "panels/Panels.h"

#include "document/Workspace.h"
#include "panels/materials/MaterialsPanel.h"
#include "panels/outliner/OutlinerPanel.h"
#include "panels/problems/ProblemsPanel.h"
#include "panels/properties/PropertiesPanel.h"
#include "panels/record/RecordPanel.h"
#include "panels/solver/SolverPanel.h"
#include "panels/stages/StagesPanel.h"
#include "panels/suggestions/SuggestionsPanel.h"
#include "widgets/Controls.h"

#include <QCoreApplication>
#include <QUndoView>

namespace sightline {
namespace {

struct Text {
    Q_DECLARE_TR_FUNCTIONS(Panels)
};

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
        {u"outliner"_qs, Text::tr("Outliner"), new OutlinerPanel(workspace, actions), Qt::LeftDockWidgetArea},
        {u"materials"_qs, Text::tr("Materials"), new MaterialsPanel(workspace), Qt::LeftDockWidgetArea},
        {u"history"_qs, Text::tr("History"), makeHistory(workspace), Qt::LeftDockWidgetArea, u"materials"_qs},
        {u"properties"_qs, Text::tr("Properties"), new PropertiesPanel(workspace), Qt::RightDockWidgetArea},
        {u"solver"_qs, Text::tr("Solver"), new SolverPanel(workspace, actions), Qt::RightDockWidgetArea},
        {u"suggestions"_qs, Text::tr("Suggestions"), new SuggestionsPanel(workspace, actions),
         Qt::RightDockWidgetArea, u"solver"_qs},
        {u"problems"_qs, Text::tr("Problems"), new ProblemsPanel(workspace), Qt::BottomDockWidgetArea},
        {u"stages"_qs, Text::tr("Stages"), new StagesPanel(workspace), Qt::BottomDockWidgetArea,
         u"problems"_qs},
        {u"record"_qs, Text::tr("Play-test Record"), new RecordPanel(workspace, actions),
         Qt::BottomDockWidgetArea, u"problems"_qs},
    };
}

} // namespace sightline
