#include "view/LevelTabs.h"

#include "widgets/PlainText.h"

#include <QDir>

namespace sightline {

LevelTabs::LevelTabs(Workspace& workspace, Toolbox& toolbox) : workspace_(workspace), toolbox_(toolbox) {
    setDocumentMode(true);
    setTabsClosable(true);
    setMovable(true);
    connect(&workspace, &Workspace::opened, this, &LevelTabs::add);
    connect(&workspace, &Workspace::closing, this,
            [this](OpenLevel& level) { delete views_.extract(&level).mapped(); });
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        if (workspace_.current() != nullptr) {
            setCurrentWidget(views_.at(workspace_.current()));
            currentView()->setFocus();
        }
    });
    connect(this, &QTabWidget::currentChanged, this, [this](int index) {
        if (OpenLevel* level = levelAt(index)) {
            workspace_.setCurrent(level);
        }
    });
    connect(this, &QTabWidget::tabCloseRequested, this,
            [this](int index) { emit closeWanted(*levelAt(index)); });
}

EditorView* LevelTabs::currentView() const {
    const auto found = views_.find(workspace_.current());
    return found != views_.end() ? found->second : nullptr;
}

OpenLevel* LevelTabs::levelAt(int index) const {
    for (const auto& level : workspace_.levels()) {
        if (views_.at(level.get()) == widget(index)) {
            return level.get();
        }
    }
    return nullptr;
}

void LevelTabs::add(OpenLevel& level) {
    auto* view = new EditorView(workspace_, level, toolbox_);
    views_[&level] = view;
    connect(view, &EditorView::statusChanged, this, &LevelTabs::statusChanged);
    connect(view, &Viewport::cameraChanged, this, &LevelTabs::cameraChanged);
    connect(&level.document, &Document::fileChanged, view, [this, &level] { retitle(level); });
    addTab(view, {});
    retitle(level);
}

void LevelTabs::retitle(const OpenLevel& level) {
    const Document& document = level.document;
    const int index = indexOf(views_.at(&level));
    setTabText(index, plainMenuText(document.title()) + (document.isModified() ? u" •"_qs : QString()));
    setTabToolTip(index, plainToolTip(QDir::toNativeSeparators(document.path())));
}

} // namespace sightline
