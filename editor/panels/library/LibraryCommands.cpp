#include "panels/library/LibraryCommands.h"

#include "actions/Actions.h"
#include "edit/GroupEdits.h"
#include "edit/TypeEdits.h"
#include "files/FileCommands.h"
#include "io/FormDialog.h"
#include "level/Instances.h"
#include "panels/library/TypeDialog.h"
#include "prefabs/PrefabEdits.h"
#include "projects/Share.h"
#include "projects/ShareDialog.h"
#include "tools/PlaceTool.h"
#include "tools/Toolbox.h"
#include "tools/Tools.h"
#include "widgets/Controls.h"
#include "widgets/Words.h"

#include <QLineEdit>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

const QString sharingTopic = u"sharing"_s;

std::optional<std::string> askForPrefabName(QWidget& parent, const QString& title, const std::string& present,
                                            const std::function<bool(const std::string&)>& isTaken) {
    FormDialog dialog(parent, title);
    auto* name = new QLineEdit(QString::fromStdString(present));
    name->selectAll();
    describeControl(*name, Text::tr("Prefab name"), {});
    dialog.addField(Text::tr("Name"), *name);
    const auto typed = [name] { return name->text().trimmed().toStdString(); };
    dialog.objectWith([&] {
        return typed().empty()    ? Text::tr("It needs a name.")
               : isTaken(typed()) ? Text::tr("Another prefab has that name.")
                                  : QString();
    });
    QObject::connect(name, &QLineEdit::textChanged, &dialog, &FormDialog::reconsider);
    return dialog.ask() ? std::optional(typed()) : std::nullopt;
}

const GameType& typeIn(const Level& level, const SharedItem& item) {
    return *findByLastingId(level.types, item.id);
}

} // namespace

LibraryCommands::LibraryCommands(Workspace& workspace, Actions& actions, Toolbox& toolbox,
                                 OpenProject& project, FileCommands& files, QWidget& window)
    : QObject(&actions), workspace_(workspace), toolbox_(toolbox), project_(project), window_(window) {
    addPrefabActions(actions);
    actions.add({u"type.new"_s, tr("Ne&w Type for the Game…"), {}, u"type-gem"_s, [this] { addType(); }});
    const auto differing = [this] { return differingItems(level(), library()); };
    const auto differs = [this, differing] { return isInProject() && !differing().empty(); };
    actions.add({u"project.share"_s,
                 tr("&Share This Level’s Changes…"),
                 {},
                 u"panel-share"_s,
                 [this, differing] { share(differing()); },
                 differs});
    actions.add({u"project.take"_s,
                 tr("Ta&ke the Project’s Versions"),
                 {},
                 u"panel-take"_s,
                 [this, differing] { take(differing()); },
                 differs});
    actions.add({u"project.shareLook"_s,
                 tr("Share the Look and Pa&lette…"),
                 {},
                 {},
                 [this] {
                     Items items = itemsOf(level(), {});
                     std::erase_if(items, [](const SharedItem& item) {
                         return item.kind > SharedItem::Kind::Material;
                     });
                     share(items);
                 },
                 [this] { return isInProject(); }});
    connect(&files.saves(), &SaveCommands::saved, this,
            [this](Document& document) { remindOfDifferences(document); });
}

void LibraryCommands::addPrefabActions(Actions& actions) {
    const auto chosen = [this] {
        return workspace_.document() != nullptr ? instancesIn(level(), workspace_.document()->selection())
                                                : std::set<std::string>();
    };
    const auto isInInstance = [chosen] { return !chosen().empty(); };
    actions.add({u"prefab.make"_s,
                 tr("Make a Pre&fab…"),
                 {Qt::CTRL | Qt::Key_P},
                 u"prefab"_s,
                 [this] { makePrefab(); },
                 [this, chosen] {
                     return workspace_.document() != nullptr &&
                            workspace_.document()->selection().holdsThings() && chosen().empty();
                 }});
    actions.add({u"prefab.select"_s,
                 tr("Select the Whole &Instance"),
                 {},
                 {},
                 [this, chosen] {
                     Selection whole;
                     std::ranges::for_each(chosen(), [&](const std::string& group) {
                         whole.bodies.merge(membersOf(level(), group));
                     });
                     workspace_.document()->select(whole);
                 },
                 isInInstance});
    actions.add({u"prefab.unlink"_s,
                 tr("Un&link the Instance"),
                 {},
                 {},
                 [this, chosen] {
                     workspace_.document()->apply(tr("Unlink"), [&](Draft& draft) {
                         std::ranges::for_each(
                             chosen(), [&](const std::string& group) { unlinkInstance(draft.level, group); });
                     });
                 },
                 isInInstance});
}

bool LibraryCommands::isInProject() const {
    return workspace_.document() != nullptr && workspace_.document()->projectLevels();
}

const Library& LibraryCommands::library() const {
    static const Library none;
    return isInProject() ? project_.project().library : none;
}

void LibraryCommands::makePrefab() {
    const auto isTaken = [this](const std::string& name) {
        return findById(level().prefabs, name) != nullptr || findById(library().prefabs, name) != nullptr;
    };
    const std::set<Handle>& bodies = workspace_.document()->selection().bodies;
    const Body first = bodies.empty() ? Body{.id = "prefab"} : level().body(*bodies.begin());
    const auto name =
        askForPrefabName(window_, tr("Make a Prefab"),
                         numberedUnless(first.group.empty() ? first.id : first.group, isTaken), isTaken);
    if (name && workspace_.document()->apply(tr("Make a Prefab"),
                                             [&](Draft& draft) { sightline::makePrefab(draft, *name); })) {
        emit added({SharedItem::Kind::Prefab, *name});
    }
}

void LibraryCommands::addType() {
    // The project's types count, so that a new one is not taken for one of those.
    Level known = level();
    std::ranges::copy_if(library().types, std::back_inserter(known.types), [this](const GameType& type) {
        return sharingOf(level(), library(), {SharedItem::Kind::Type, type.lastingId()}) ==
                   Sharing::Lacking &&
               findById(level().types, type.id) == nullptr;
    });
    const std::optional<GameType> type = askForType(window_, known);
    if (type &&
        workspace_.document()->apply(tr("New Type"), [&](Draft& draft) { defineType(draft.level, *type); })) {
        emit added({SharedItem::Kind::Type, type->lastingId()});
    }
}

void LibraryCommands::place(const SharedItem& item) {
    Level holder = level();
    try {
        if (sharingOf(holder, library(), item) == Sharing::Lacking) {
            sightline::take(holder, library(), item, origin());
        }
    } catch (const EditRefused& refusal) {
        emit workspace_.notice(tr("It cannot be placed here: %1.").arg(QString::fromUtf8(refusal.what())));
        return;
    }
    if (item.kind == SharedItem::Kind::Prefab) {
        toolbox_.lend(makePlaceTool(
            {tr("Place a Prefab"), excerptOfPrefab(*findById(holder.prefabs, item.id), holder.types)},
            [this] { toolbox_.leaveMode(); }));
    } else if (const GameType& type = typeIn(holder, item); type.subject == GameType::Subject::Fixture) {
        toolbox_.lend(makeGameFixtureTool(type));
    } else if (workspace_.document()->selection().bodies.empty()) {
        emit workspace_.notice(tr("Select the pieces that are to have this type."));
    } else {
        workspace_.document()->apply(tr("Change Type"), [&](Draft& draft) {
            defineType(draft.level, type);
            for (Piece& piece : draft.level.pieces) {
                piece.type = draft.selection.bodies.contains(piece.handle) ? type.id : piece.type;
            }
        });
    }
}

void LibraryCommands::edit(const SharedItem& item) {
    Document& document = *workspace_.document();
    if (item.kind == SharedItem::Kind::Type) {
        if (const auto type = askForType(window_, Level(level()), typeIn(level(), item))) {
            document.apply(tr("Edit Type"), [&](Draft& draft) { defineType(draft.level, *type); });
        }
    } else if (const auto name =
                   askForPrefabName(window_, tr("Rename Prefab"), item.id, [&](const std::string& other) {
                       return other != item.id && findById(level().prefabs, other) != nullptr;
                   })) {
        document.apply(tr("Rename"), [&](Draft& draft) { renamePrefab(draft.level, item.id, *name); });
    }
}

void LibraryCommands::remove(const SharedItem& item) {
    workspace_.document()->apply(tr("Delete"), [&](Draft& draft) {
        item.kind == SharedItem::Kind::Prefab
            ? removePrefab(draft.level, item.id)
            : removeType(draft.level, std::string(typeIn(draft.level, item).id));
    });
}

void LibraryCommands::share(const Items& items) {
    Document& document = *workspace_.document();
    offerToShare(project_, document, items, window_);
    if (differingItems(document.level(), library()).empty()) {
        emit workspace_.alertWithdrawn(&document, sharingTopic);
    }
}

void LibraryCommands::take(const Items& items) {
    workspace_.document()->apply(tr("Take the Project’s"), [&](Draft& draft) {
        std::ranges::for_each(
            items, [&](const SharedItem& item) { sightline::take(draft.level, library(), item, origin()); });
    });
    emit workspace_.alertWithdrawn(workspace_.document(), sharingTopic);
}

void LibraryCommands::stopFollowing(const Items& items) {
    workspace_.document()->apply(tr("Stop Following"), [&](Draft& draft) {
        std::ranges::for_each(items, [&](const SharedItem& item) { setOrigin(draft.level, item, {}); });
    });
}

void LibraryCommands::withdraw(const Items& items) {
    project_.edit(tr("Remove from the Project"), [&](Project& project) {
        std::ranges::for_each(items,
                              [&](const SharedItem& item) { sightline::withdraw(project.library, item); });
    });
}

void LibraryCommands::remindOfDifferences(Document& document) {
    const Library& shared = project_.project().library;
    const auto differing = [&document, this] {
        return document.projectLevels() ? differingItems(document.level(), project_.project().library)
                                        : Items();
    };
    QStringList phrases;
    for (const SharedItem& item : differing()) {
        phrases << phraseFor(item, document.level(), shared);
    }
    const auto choice = [=, this, &document](const QString& text,
                                             void (LibraryCommands::*run)(const Items&)) {
        return Alert::Choice{text, [=, this, &document] {
                                 workspace_.setCurrent(workspace_.levelOf(document));
                                 if (const Items items = differing(); !items.empty()) {
                                     (this->*run)(items);
                                 }
                             }};
    };
    workspace_.warn({&document,
                     sharingTopic,
                     tr("“%1” now differs from its project.").arg(document.title()),
                     phrases.isEmpty() ? QStringList() : QStringList{tr("In %1.").arg(phrases.join(u", "_s))},
                     {choice(tr("Share…"), &LibraryCommands::share),
                      choice(tr("Keep to This Level"), &LibraryCommands::stopFollowing)}});
}

} // namespace sightline
