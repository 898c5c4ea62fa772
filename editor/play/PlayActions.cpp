#include "play/PlayActions.h"

#include "actions/Actions.h"
#include "document/Workspace.h"
#include "play/PlayWindow.h"
#include "widgets/Typing.h"

namespace sightline {

void addPlayActions(Actions& actions, Workspace& workspace, QWidget& window) {
    actions.add({u"play.start"_qs, PlayWindow::tr("&Play-test"), {Qt::Key_F5}, u"play"_qs, [&] {
                     finishTyping();
                     const Document& document = *workspace.document();
                     const std::unique_ptr<PlayWindow> earlier(window.findChild<PlayWindow*>());
                     auto* play = new PlayWindow(document.committedLevel(), document.title(), &window);
                     play->setAttribute(Qt::WA_DeleteOnClose);
                     if (earlier) {
                         play->setGeometry(earlier->geometry());
                     } else {
                         play->move(window.geometry().center() - play->rect().center());
                     }
                     play->show();
                     play->activateWindow();
                 }});
}

} // namespace sightline
