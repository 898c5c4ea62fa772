#include "actions/ActionMenus.h"

#include "actions/Actions.h"
#include "widgets/Words.h"

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

/// `ids` are separated by spaces, and a bar stands for a separator.
void addThoseThatApply(QMenu& menu, const Actions& actions, const QString& ids) {
    for (const QString& id : ids.split(u' ')) {
        if (QAction* action = actions.find(id); action != nullptr && action->isEnabled()) {
            menu.addAction(action);
        } else if (id == u'|') {
            menu.addSeparator();
        }
    }
}

} // namespace

void popUpMenuFor(const Selection& selection, const Actions& actions, QWidget& parent, QPoint at) {
    auto* menu = new QMenu(&parent);
    menu->setAttribute(Qt::WA_DeleteOnClose);
    const auto addMenu = [&](const QString& title, const QString& ids) {
        QMenu* inner = menu->addMenu(title);
        addThoseThatApply(*inner, actions, ids);
        inner->menuAction()->setVisible(!inner->isEmpty());
    };
    if (selection.holdsThings()) {
        addThoseThatApply(*menu, actions,
                          u"edit.cut edit.copy edit.paste edit.duplicate edit.delete body.rename | "
                          u"piece.slider piece.rotator piece.fixed piece.split piece.merge "
                          u"body.group body.ungroup | prefab.make prefab.select prefab.unlink |"_s);
        addMenu(Text::tr("Select"), u"select.piece select.connected select.material"_s);
        addMenu(Text::tr("Turn and Flip"), u"turn.y turn.yBack turn.x turn.z | flip.x flip.y flip.z"_s);
        addMenu(Text::tr("Shape and Paint"),
                u"shape.column shape.vault shape.dome shape.ball shape.outer shape.sharp | shape.paint"_s);
        addThoseThatApply(*menu, actions,
                          u"| view.frameSelection body.hide body.isolate body.showAll body.lock"_s);
    } else if (selection.fixture) {
        addThoseThatApply(*menu, actions, u"body.rename edit.delete | view.frameSelection"_s);
    } else if (selection.stage) {
        addThoseThatApply(*menu, actions,
                          u"body.rename stage.add stage.remove | stage.earlier stage.later"_s);
    } else {
        addThoseThatApply(*menu, actions,
                          u"edit.paste edit.pasteInPlace select.all | piece.new stage.add level.look | "
                          u"view.player view.frameAll body.showAll | play.start"_s);
    }
    menu->popup(at);
}

} // namespace sightline
