#include "workspace/TypedExtrasReminder.h"

#include "widgets/ValueWords.h"
#include "workspace/Workspace.h"

#include <QCoreApplication>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

class TypedExtrasReminder {
    Q_DECLARE_TR_FUNCTIONS(TypedExtrasReminder)

public:
    static void remind(Workspace& workspace, Document& document, const std::optional<Selection>& except) {
        const QString topic = u"typed extras"_s;
        const std::vector<TypedExtras>& all = document.typedExtras();
        const auto typed = std::ranges::find_if(
            all, [&](const TypedExtras& each) { return !except || each.owner() != except; });
        if (typed == all.end()) {
            emit workspace.alertWithdrawn(&document, topic);
            return;
        }
        const std::optional<Selection> owner = typed->owner();
        Alert alert{
            &document,
            topic,
            tr("The extras that you typed for %1 are not valid JSON, so the level does not hold them.")
                .arg(owner ? nameOf(*owner, document.committedLevel()) : tr("something that has gone")),
            {typed->text()}};
        if (owner) {
            alert.choices.push_back({tr("Show"), [&workspace, &document, owner] {
                                         // A level in another tab may have been reloaded since.
                                         Selection present = *owner;
                                         present.follow(document.level(), document.level());
                                         workspace.setCurrent(workspace.levelOf(document));
                                         document.select(present);
                                     }});
        }
        alert.choices.push_back({tr("Discard"), [&workspace, &document, owner] {
                                     document.dropTypedExtras(owner);
                                     remindOfTypedExtrasOutOfSight(workspace, document);
                                 }});
        emit workspace.alertRaised(alert);
    }

private:
    static QString nameOf(const Selection& owner, const Level& level) {
        if (owner.fixture) {
            return tr("“%1”").arg(idOf(*findFixture(level, *owner.fixture).value().fixture));
        }
        if (owner.bodies.empty()) {
            return owner.stage ? tr("stage %1").arg(*owner.stage + 1) : tr("the level");
        }
        const QString first = tr("“%1”").arg(idOf(level.body(*owner.bodies.begin())));
        return owner.bodies.size() == 1
                   ? first
                   : tr("%1 and %2 more").arg(first, QString::number(owner.bodies.size() - 1));
    }
};

} // namespace

void remindOfTypedExtras(Workspace& workspace, Document& document) {
    TypedExtrasReminder::remind(workspace, document, std::nullopt);
}

void remindOfTypedExtrasOutOfSight(Workspace& workspace, Document& document) {
    TypedExtrasReminder::remind(workspace, document, ownerOfExtras(document.selection()));
}

} // namespace sightline
