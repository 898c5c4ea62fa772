#include "panels/library/LibraryPanel.h"

#include "actions/Actions.h"
#include "level/Instances.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/Swatches.h"

#include <QLabel>
#include <QTreeWidget>

using namespace Qt::StringLiterals;

namespace sightline {

LibraryPanel::LibraryPanel(Workspace& workspace, Actions& actions, LibraryCommands& commands,
                           OpenProject& project)
    : workspace_(workspace),
      commands_(commands),
      list_(makeAnnotatedList()),
      empty_(makePlainLabel()),
      project_(project) {
    describeControl(*list_, tr("Library"), tr("Double-click a prefab or a type to place it."));
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setContextMenuPolicy(Qt::ActionsContextMenu);
    const auto isThing = [](const Row& row) { return row.item.kind >= SharedItem::Kind::Type; };
    const auto isOwnThing = [=](const Row& row) { return isThing(row) && row.sharing != Sharing::Lacking; };
    const auto isOneOf = [&commands](std::vector<Sharing> states) {
        return [&commands, states = std::move(states)](const Row& row) {
            return commands.isInProject() && std::ranges::count(states, row.sharing) > 0;
        };
    };
    using enum Sharing;
    QAction* place = addCommand(tr("Place"), u"panel-add"_s, isThing, &LibraryCommands::place);
    QAction* edit = addCommand(tr("Edit or Rename…"), u"panel-rename"_s, isOwnThing, &LibraryCommands::edit);
    QAction* remove =
        addCommand(tr("Delete from This Level"), u"panel-remove"_s, isOwnThing, &LibraryCommands::remove);
    QAction* share = addCommand(tr("Share with the Project…"), u"panel-share"_s,
                                isOneOf({Own, Apart, Differing, Same}), &LibraryCommands::share);
    QAction* take = addCommand(tr("Take the Project’s"), u"panel-take"_s,
                               isOneOf({Lacking, Apart, Differing}), &LibraryCommands::take);
    addCommand(tr("Stop Following the Project"), u"panel-unlocked"_s, isOneOf({Same, Differing}),
               &LibraryCommands::stopFollowing);
    addCommand(tr("Remove from the Project"), u"panel-close"_s, isOneOf({Lacking, Apart, Same, Differing}),
               &LibraryCommands::withdraw);
    deleteRowsWith(*list_, *remove);

    auto* row = new QHBoxLayout;
    row->setSpacing(0);
    addButtons(*row, {actions[u"prefab.make"_s], actions[u"type.new"_s], place, edit, share, take});
    row->addStretch();
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    empty_->setAlignment(Qt::AlignTop);
    column->addWidget(empty_, 1);
    column->addWidget(list_, 1);
    column->addLayout(row);

    connect(list_, &QTreeWidget::itemSelectionChanged, this, &LibraryPanel::enableButtons);
    connect(list_, &QTreeWidget::itemActivated, place, &QAction::trigger);
    connect(&workspace, &Workspace::currentChanged, this, &LibraryPanel::refresh);
    connect(&workspace, &Workspace::fileChanged, this, &LibraryPanel::refresh);
    connect(&workspace, &Workspace::levelChanged, this, [this](const LevelDiff& diff) {
        if (diff.settings || diff.materials) {
            refresh();
        }
    });
    connect(&project, &OpenProject::changed, this, &LibraryPanel::refresh);
    // Its dock is closed until there is something in it.
    connect(&workspace, &Workspace::currentChanged, this, [this, &project, wasOffered = false]() mutable {
        const Document* document = workspace_.document();
        if (document != nullptr && parentWidget() != nullptr &&
            (project.isOpen() || !document->level().prefabs.empty() || !document->level().types.empty()) &&
            !std::exchange(wasOffered, true)) {
            parentWidget()->show();
        }
    });
    connect(&commands, &LibraryCommands::added, this, [this](const SharedItem& item) {
        revealPanel(*this);
        refresh();
        if (const auto added = std::ranges::find(rows_, item, &Row::item); added != rows_.end()) {
            list_->setCurrentItem(added->widget);
        }
    });
}

QAction* LibraryPanel::addCommand(const QString& text, const QString& icon,
                                  std::function<bool(const Row&)> appliesTo,
                                  void (LibraryCommands::*run)(const LibraryCommands::Items&)) {
    QAction* action =
        makeLocalAction(*this, text, icon, [=, this] { (commands_.*run)(chosenWhere(appliesTo)); });
    list_->addAction(action);
    return buttons_.emplace_back(Button{action, std::move(appliesTo)}).action;
}

QAction* LibraryPanel::addCommand(const QString& text, const QString& icon,
                                  std::function<bool(const Row&)> appliesTo,
                                  void (LibraryCommands::*run)(const SharedItem&)) {
    QAction* action =
        makeLocalAction(*this, text, icon, [=, this] { (commands_.*run)(chosenWhere(appliesTo).at(0)); });
    list_->addAction(action);
    return buttons_.emplace_back(Button{action, std::move(appliesTo), true}).action;
}

LibraryCommands::Items LibraryPanel::chosenWhere(const std::function<bool(const Row&)>& appliesTo) const {
    LibraryCommands::Items items;
    for (const Row& row : rows_) {
        if (row.widget->isSelected() && appliesTo(row)) {
            items.push_back(row.item);
        }
    }
    std::ranges::sort(items);
    return items;
}

void LibraryPanel::showEvent(QShowEvent* /*event*/) {
    refresh();
}

void LibraryPanel::refresh() {
    setEnabled(workspace_.document() != nullptr);
    LibraryCommands::Items items;
    if (workspace_.document() != nullptr && isVisible()) {
        items = itemsOf(workspace_.document()->level(), commands_.library());
    }
    std::erase_if(items, [this](const SharedItem& item) {
        return !commands_.isInProject() && item.kind < SharedItem::Kind::Type;
    });
    std::ranges::stable_sort(items, {}, [](const SharedItem& item) {
        constexpr std::array places{2, 3, 1, 0}; // What is placed comes first.
        return places.at(static_cast<std::size_t>(item.kind));
    });
    if (!std::ranges::equal(items, rows_, {}, {}, &Row::item)) {
        const LibraryCommands::Items chosen = chosenWhere([](const Row& /*row*/) { return true; });
        const QSignalBlocker quiet(list_);
        rows_.clear();
        list_->clear();
        for (const SharedItem& item : items) {
            rows_.push_back({.item = item, .widget = new QTreeWidgetItem(list_)});
            rows_.back().widget->setSelected(std::ranges::binary_search(chosen, item));
        }
    }
    for (Row& row : rows_) {
        row.sharing = sharingOf(workspace_.document()->level(), commands_.library(), row.item);
        describe(row);
    }
    const bool isLeftOut = project_.isOpen() && !commands_.isInProject();
    empty_->setText(isLeftOut
                        ? tr("This level is not in the project. Project › Add This Level brings the "
                             "project’s prefabs and types here.")
                        : tr("Make a prefab of the selection, or define a type for your game, with the first "
                             "two buttons below."));
    empty_->setVisible(rows_.empty() || isLeftOut);
    list_->setVisible(!rows_.empty());
    enableButtons();
}

void LibraryPanel::describe(const Row& row) const {
    const Level& level = workspace_.document()->level();
    const Library& library = commands_.library();
    const std::string name = nameOf(row.item, level, library);
    const bool isLacking = row.sharing == Sharing::Lacking;
    QString tip;
    switch (row.item.kind) {
    case SharedItem::Kind::Look:
        row.widget->setIcon(0, swatchIcon(level.background));
        break;
    case SharedItem::Kind::Material:
        row.widget->setIcon(
            0, swatchIcon(findById(isLacking ? library.materials : level.materials, name)->color));
        break;
    case SharedItem::Kind::Type:
        row.widget->setIcon(
            0, themedIcon(iconNameOf(findById(isLacking ? library.types : level.types, name)->icon)));
        break;
    case SharedItem::Kind::Prefab:
        row.widget->setIcon(0, themedIcon(u"prefab"_s));
        tip = tr("Instances in this level: %1")
                  .arg(isLacking ? 0 : findById(level.prefabs, name)->instances.size());
        break;
    }
    setTextAndToolTip(*row.widget,
                      row.item.kind == SharedItem::Kind::Look ? tr("Look") : QString::fromStdString(name));
    const std::array<std::pair<QString, QString>, 5> states{{
        {tr("project"), tr("The project has it. This level does not use it yet.")},
        {QString(), tr("Only this level has it.")},
        {tr("apart"), tr("The project has one too, which this level does not follow.")},
        {tr("shared"), tr("This level follows the project’s.")},
        {tr("differs"), tr("It follows the project’s, and is not like it. Share it, or take the project’s.")},
    }};
    const auto& [word, meaning] = states.at(static_cast<std::size_t>(row.sharing));
    row.widget->setText(1, word);
    row.widget->setIcon(1, row.sharing == Sharing::Differing ? themedIcon(u"panel-warning"_s) : QIcon());
    row.widget->setToolTip(1, (meaning + u' ' + tip).trimmed());
}

void LibraryPanel::enableButtons() {
    for (const auto& [action, appliesTo, takesOne] : buttons_) {
        const std::size_t count = chosenWhere(appliesTo).size();
        action->setEnabled(takesOne ? count == 1 : count > 0);
    }
}

} // namespace sightline
