#include "panels/properties/PropertiesPanel.h"

#include "panels/properties/Forms.h"

#include <QBoxLayout>

namespace sightline {

PropertiesPanel::PropertiesPanel(Workspace& workspace) : workspace_(workspace) {
    auto* page = new QWidget;
    auto* column = new QVBoxLayout(page);
    column->setContentsMargins(6, 6, 6, 6);
    column->setSpacing(12);
    for (const auto make : {makeLevelForm, makeBodyForm, makeMirrorForm, makeMotionForm, makeBlocksForm,
                            makeStageForm, makeChangesForm, makeExtrasForm}) {
        column->addWidget(forms_.emplace_back(make(workspace)));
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
