#include "actions/Actions.h"

#include "document/Workspace.h"
#include "widgets/Icons.h"

#include <QWidget>

namespace sightline {

Actions::Actions(Workspace& workspace, QWidget& window) : workspace_(workspace), window_(window) {
    for (const auto signal : {&Workspace::currentChanged, &Workspace::selectionChanged,
                              &Workspace::historyMoved, &Workspace::fileChanged, &Workspace::stagingChanged,
                              &Workspace::answerChanged, &Workspace::brushChanged}) {
        connect(&workspace, signal, this, qOverload<>(&Actions::refresh));
    }
}

QAction* Actions::add(Spec spec) {
    auto* action = new QAction(spec.text, this);
    action->setObjectName(spec.id);
    action->setShortcuts(spec.shortcuts);
    action->setCheckable(static_cast<bool>(spec.isChecked));
    if (!spec.icon.isEmpty()) {
        action->setIcon(themedIcon(spec.icon));
    }
    if (!spec.shortcuts.isEmpty()) {
        action->setToolTip(
            u"%1 (%2)"_qs.arg(action->iconText(), action->shortcut().toString(QKeySequence::NativeText)));
    }
    connect(action, &QAction::triggered, this, [this, run = spec.run] {
        run();
        refresh();
    });
    window_.addAction(action);
    refresh(entries_.emplace_back(Entry{std::move(spec), action}));
    return action;
}

QAction* Actions::operator[](const QString& id) const {
    QAction* action = find(id);
    if (action == nullptr) {
        qFatal("There is no action called %s.", qUtf8Printable(id));
    }
    return action;
}

QAction* Actions::find(const QString& id) const {
    const auto found = std::ranges::find(entries_, id, [](const Entry& entry) { return entry.spec.id; });
    return found == entries_.end() ? nullptr : found->action;
}

void Actions::refresh() {
    for (const Entry& entry : entries_) {
        refresh(entry);
    }
}

void Actions::refresh(const Entry& entry) const {
    entry.action->setEnabled(entry.spec.isEnabled ? entry.spec.isEnabled() : workspace_.current() != nullptr);
    if (entry.spec.isChecked) {
        entry.action->setChecked(entry.action->isEnabled() && entry.spec.isChecked());
    }
}

} // namespace sightline
