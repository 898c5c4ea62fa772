#include "window/ProblemsButton.h"

#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"

#include <QDockWidget>
#include <QMainWindow>

using namespace Qt::StringLiterals;

namespace sightline {

ProblemsButton::ProblemsButton(Workspace& workspace, QMainWindow& window)
    : workspace_(workspace), window_(window) {
    setObjectName(u"problemsButton"_s);
    setAutoRaise(true);
    setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    setFocusPolicy(Qt::TabFocus);
    setFixedSize(fontMetrics().horizontalAdvance(tr("No problems")) + 3 * fontMetrics().height(),
                 fontMetrics().height() + 4);
    setAccessibleName(tr("Show Problems"));
    connect(this, &QToolButton::clicked, this, &ProblemsButton::toggleDocks);
    for (const auto signal :
         {&Workspace::checksChanged, &Workspace::spoilersChanged, &Workspace::currentChanged}) {
        connect(&workspace, signal, this, &ProblemsButton::refresh);
    }
    refresh();
}

void ProblemsButton::refresh() {
    const OpenLevel* open = workspace_.current();
    setEnabled(open != nullptr);
    QStringList messages;
    Severity gravest = Severity::Note;
    for (const Problem& problem :
         open != nullptr ? open->checks.report().problems : std::span<const Problem>()) {
        if (!(problem.isSpoiler && workspace_.hidesSpoilers()) &&
            !isDismissed(open->document.level(), problem)) {
            messages << QString::fromStdString(problem.message);
            gravest = std::min(gravest, problem.severity);
        }
    }
    const bool isDone = open != nullptr && open->checks.progress() == LiveChecks::Progress::Done &&
                        open->checks.report().unfinished.empty();
    const bool isClean = messages.isEmpty() && isDone;
    setText(isClean                ? tr("No problems")
            : messages.isEmpty()   ? tr("Problems")
            : messages.size() == 1 ? tr("1 problem")
                                   : tr("%1 problems").arg(messages.size()));
    const QString icon = messages.isEmpty()           ? (isClean ? u"panel-solvable"_s : u"panel-undecided"_s)
                         : gravest == Severity::Error ? u"panel-error"_s
                         : gravest == Severity::Warning ? u"panel-warning"_s
                                                        : u"panel-note"_s;
    setIcon(themedIcon(icon));
    setToolTip(plainToolTip(
        (messages.mid(0, 5) << tr("Click for the Problems, Intent, Stages and Seams panels.")).join(u'\n')));
}

void ProblemsButton::toggleDocks() {
    auto* problems = window_.findChild<QDockWidget*>(u"problems"_s);
    const bool opens = problems->visibleRegion().isEmpty();
    const bool wasClosed = problems->isHidden();
    for (const QString& name : {u"problems"_s, u"intent"_s, u"stages"_s, u"seams"_s}) {
        auto* dock = window_.findChild<QDockWidget*>(name);
        if (dock == problems ||
            (!dock->isFloating() && window_.dockWidgetArea(dock) == Qt::BottomDockWidgetArea)) {
            dock->setVisible(opens);
        }
    }
    if (opens) {
        problems->raise();
    }
    if (opens && wasClosed && window_.dockWidgetArea(problems) == Qt::BottomDockWidgetArea) {
        window_.resizeDocks({problems}, {window_.height() / 5}, Qt::Vertical);
    }
}

} // namespace sightline
