#include "panels/properties/PropertiesPanel.h"

#include "actions/Actions.h"
#include "panels/properties/Forms.h"

#include <QBoxLayout>

namespace sightline {

PropertiesPanel::PropertiesPanel(Workspace& workspace, const Actions& actions) : workspace_(workspace) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(12);
    forms_ = {makeRulesForm(workspace),
              makeLevelForm(workspace),
              makeBodyForm(workspace),
              makeMirrorForm(workspace),
              makeMotionForm(workspace),
              makeHandlingForm(workspace),
              makeBlocksForm(workspace),
              makeStageForm(workspace),
              makeFixtureForm(workspace),
              makePropForm(workspace),
              makeValuesForm(workspace),
              makeChangesForm(workspace, actions.find(QStringLiteral("tool.record")), false),
              makeChangesForm(workspace, actions.find(QStringLiteral("tool.record.release")), true),
              makeExtrasForm(workspace)};
    for (Form* form : forms_) {
        column->addWidget(form);
    }
    column->addStretch(1);
    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);

    connect(&workspace, &Workspace::currentChanged, this, [this] { refresh(nullptr); });
    connect(&workspace, &Workspace::spoilersChanged, this, [this] { refresh(nullptr); });
    connect(&workspace, &Workspace::selectionChanged, this, [this] { refresh(nullptr); });
    connect(&workspace, &Workspace::levelChanged, this, [this](const LevelDiff& diff) { refresh(&diff); });
    refresh(nullptr);
}

void PropertiesPanel::refresh(const LevelDiff* diff) {
    const Document* document = workspace_.document();
    for (Form* form : forms_) {
        const bool applies = document != nullptr && form->appliesTo(document->level(), document->selection());
        if (applies && (diff == nullptr || form->isAffectedBy(*diff))) {
            form->refresh();
        }
        form->setVisible(applies);
    }
}

} // namespace sightline
