#include "actions/HelpActions.h"

#include "actions/ActionList.h"
#include "actions/Actions.h"
#include "actions/ShortcutDialog.h"
#include "manual/ManualWindow.h"
#include "widgets/Words.h"

#include <QCoreApplication>
#include <QDialogButtonBox>
#include <QFormLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMessageBox>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

const QString findId = u"help.findAction"_s;

void findAndRun(QMainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Find an Action"));
    dialog.resize(580, 400);
    auto* list = new ActionList(*window.menuBar(), ActionList::Purpose::Running,
                                [](const QAction& action) { return action.objectName() != findId; });
    (new QVBoxLayout(&dialog))->addWidget(list);
    list->setFocus();
    QObject::connect(list, &ActionList::chosen, &dialog, &QDialog::accept);
    if (dialog.exec() == QDialog::Accepted) {
        list->current()->trigger();
    }
}

/// The camera's gestures are no actions, so they cannot be generated.
QLayout* makeGestureList() {
    auto* form = new QFormLayout;
    form->addRow(Text::tr("Orbit:"),
                 new QLabel(Text::tr("Middle drag, Alt+drag, Space+right drag, or Shift+two fingers")));
    form->addRow(Text::tr("Pan:"),
                 new QLabel(Text::tr("Shift+middle drag, Alt+Shift+drag, Space+drag, or two fingers")));
    form->addRow(Text::tr("Zoom:"), new QLabel(Text::tr("Wheel, pinch, or Ctrl+two fingers")));
    return form;
}

void listKeys(QMainWindow& window) {
    QDialog dialog(&window);
    dialog.setWindowTitle(Text::tr("Keys"));
    dialog.resize(580, 600);
    auto* list = new ActionList(*window.menuBar(), ActionList::Purpose::Reading,
                                [](const QAction& action) { return !action.shortcuts().isEmpty(); });
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    auto* layout = new QVBoxLayout(&dialog);
    layout->addWidget(list, 1);
    layout->addLayout(makeGestureList());
    layout->addWidget(buttons);
    list->setFocus();
    dialog.exec();
}

} // namespace

void addHelpActions(Actions& actions, QMainWindow& window) {
    actions.add({.id = u"help.manual"_s,
                 .text = Text::tr("&Manual"),
                 .shortcuts = {Qt::Key_F1},
                 .run = [&] { ManualWindow::open(window); },
                 .isEnabled = Actions::always});
    actions.add({.id = u"help.about"_s,
                 .text = Text::tr("&About Sightline"),
                 .run =
                     [&] {
                         QMessageBox::about(
                             &window, Text::tr("About Sightline"),
                             Text::tr("Sightline %1\nA level editor for impossible-geometry puzzles.")
                                 .arg(QCoreApplication::applicationVersion()));
                     },
                 .isEnabled = Actions::always});
    actions.add({.id = findId,
                 .text = Text::tr("&Find an Action…"),
                 .shortcuts = {Qt::CTRL | Qt::SHIFT | Qt::Key_P},
                 .run = [&] { findAndRun(window); },
                 .isEnabled = Actions::always});
    actions.add({.id = u"help.keys"_s,
                 .text = Text::tr("&Keys"),
                 .shortcuts = {Qt::SHIFT | Qt::Key_F1},
                 .run = [&] { listKeys(window); },
                 .isEnabled = Actions::always});
    actions.add({.id = u"help.shortcuts"_s,
                 .text = Text::tr("Change &Shortcuts…"),
                 .run = [&] { ShortcutDialog(actions, window).exec(); },
                 .isEnabled = Actions::always});
}

} // namespace sightline
