#include "edit/ChangeEdits.h"
#include "edit/Lists.h"
#include "panels/properties/ChangeList.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/ValueWords.h"
#include "widgets/VectorField.h"

#include <QCoreApplication>

namespace sightline {
namespace {

/// The first choice leaves the subject unchanged, and the values follow.
template <typename Value>
std::optional<Value> valueOfChoice(int choice) {
    return choice == 0 ? std::nullopt : std::optional(static_cast<Value>(choice - 1));
}

template <typename Value>
std::optional<int> choiceOf(std::optional<Value> value) {
    return value ? static_cast<int>(*value) + 1 : 0;
}

class ChangesForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(ChangesForm)

public:
    ChangesForm(Workspace& workspace, QAction* record, bool isRelease)
        : Form(workspace, {}), isRelease_(isRelease), list_(new ChangeList(record)) {
        addList();
        addSubjectRows();
        addPlaceRows();
        addSlideRows();
    }

    bool appliesTo(const Level& level, const Selection& selection) const override {
        return changeOwnerOf(level, selection, isRelease_).has_value();
    }

    bool isAffectedBy(const LevelDiff& diff) const override {
        return diff.stages || diff.settings || diff.outline || diff.materials || !diff.bodies.empty();
    }

    void refresh() override {
        setTitle(!selection().fixture ? tr("On reaching the goal")
                 : isRelease_         ? tr("As it comes up")
                                      : tr("As it goes down"));
        list_->display(level(), changes());
        const bool hasChange = list_->chosen().has_value();
        for (QWidget* field : std::initializer_list<QWidget*>{subject_, present_, at_}) {
            setRowVisible(field, hasChange);
        }
        const bool slides = hasChange && level().body(subject()).slide;
        setRowVisible(slideMin_, slides);
        setRowVisible(slideMax_, slides);
        setRowVisible(turn_, hasChange && level().rotateOf(subject()) != nullptr);
        setRowVisible(material_, hasChange && level().isPiece(subject()));
        setRowVisible(lock_, hasChange && ((level().walksFreely() && level().isMover(subject())) ||
                                           changes()[*list_->chosen()].draggable));
        if (hasChange) {
            display(changes()[*list_->chosen()]);
        }
    }

private:
    ChangeOwner owner() const { return changeOwnerOf(level(), selection(), isRelease_).value(); }
    const std::vector<Change>& changes() const { return changesOf(level(), owner()); }
    std::vector<Change>& changesIn(Draft& draft) const { return changesOf(draft.level, owner()); }
    BodyIndex subject() const { return level().find(changes()[list_->chosen().value()].subject).value(); }

    void addList() {
        addWideRow(list_);
        connect(list_, &ChangeList::choiceChanged, this, &ChangesForm::refresh);
        connect(list_, &ChangeList::addRequested, this, [this] {
            const Handle first = level().body(list_->chosen() ? subject() : level().bodyCount() - 1).handle;
            apply(tr("Add Change"), [&](Draft& draft) { changesIn(draft).push_back({.subject = first}); });
            list_->choose(changes().size() - 1);
        });
        connect(list_, &ChangeList::removeRequested, this, [this] {
            apply(tr("Remove Change"), [&](Draft& draft) {
                changesIn(draft).erase(iteratorAt(changesIn(draft), *list_->chosen()));
            });
        });
        connect(list_, &ChangeList::moveRequested, this, [this](std::size_t to) {
            apply(tr("Reorder Changes"),
                  [&](Draft& draft) { moveItem(changesIn(draft), *list_->chosen(), to); });
            list_->choose(to);
        });
    }

    void addSubjectRows() {
        addRow(tr("Subject"), subject_, tr("The piece or mirror that changes."));
        connect(subject_, &QComboBox::activated, this, [this](int body) {
            const Handle handle = level().body(static_cast<BodyIndex>(body)).handle;
            apply(tr("Edit Change"), [&](Draft& draft) {
                retargetChange(draft.level, changesIn(draft)[*list_->chosen()], handle);
            });
        });
        addRow(tr("Presence"), present_, tr("Takes it out of the level, or brings it in."));
        connect(present_, &QComboBox::activated, this, [this](int choice) {
            edit([&](Change& change) { change.present = valueOfChoice<bool>(choice); });
        });
        addRow(tr("Lock"), lock_, tr("Whether the player can drag it from then on."));
        connect(lock_, &QComboBox::activated, this, [this](int choice) {
            edit([&](Change& change) { change.draggable = valueOfChoice<bool>(choice); });
        });
        addRow(tr("Paint"), material_, tr("Repaints the whole piece."));
        connect(material_, &QComboBox::activated, this, [this](int choice) {
            edit([&](Change& change) { change.material = valueOfChoice<MaterialIndex>(choice); });
        });
    }

    void addPlaceRows() {
        hasAt_ = addOptionalRow(tr("Move"), at_, tr("Gives it a new position."));
        connect(hasAt_, &QCheckBox::clicked, this, [this](bool on) {
            edit([&](Change& change) {
                change.at = on ? std::optional(level().body(subject()).at) : std::nullopt;
            });
        });
        connect(at_, &VectorField::edited, this, [this](Axis axis, int value) {
            edit([&](Change& change) { change.at.value()[axis] = value; }, Merge::WithSameField);
        });
        addRow(tr("Turn"), turn_, tr("Sets it to one of its allowed turns."));
        connect(turn_, &QComboBox::activated, this,
                [this](int choice) { edit([&](Change& change) { change.turn = turns_[choice]; }); });
    }

    void addSlideRows() {
        hasSlide_ = addOptionalRow(tr("Slide"), slideMin_,
                                   tr("Gives it a new range, from these offsets of zero or less."));
        addRow(tr("up to"), slideMax_, tr("The new range ends at these offsets of zero or more."));
        connect(hasSlide_, &QCheckBox::clicked, this, [this](bool on) {
            const Slide own{.range = level().body(subject()).slide.value().range};
            edit([&](Change& change) { change.slide = on ? std::optional(own) : std::nullopt; });
        });
        connect(slideMin_, &VectorField::edited, this, [this](Axis axis, int value) {
            edit([&](Change& change) { change.slide.value().range.min[axis] = value; }, Merge::WithSameField);
        });
        connect(slideMax_, &VectorField::edited, this, [this](Axis axis, int value) {
            edit([&](Change& change) { change.slide.value().range.max[axis] = value; }, Merge::WithSameField);
        });
    }

    void edit(const std::function<void(Change&)>& alter, Merge merge = Merge::Never) {
        const std::size_t chosen = list_->chosen().value();
        apply(
            tr("Edit Change %1").arg(chosen + 1), [&](Draft& draft) { alter(changesIn(draft)[chosen]); },
            merge);
    }

    void display(const Change& change) {
        QStringList ids;
        for (BodyIndex index = 0; index < level().bodyCount(); ++index) {
            ids << idOf(level().body(index));
        }
        subject_->setChoices(ids);
        subject_->display(std::optional(subject()));
        present_->display(choiceOf(change.present));
        lock_->display(choiceOf(change.draggable));
        material_->setChoices(QStringList{unchanged()} + materialIdsOf(level()));
        material_->display(choiceOf(change.material));
        hasAt_->display(change.at.has_value());
        change.at ? at_->display(SharedVector(*change.at)) : at_->displayNone();
        hasSlide_->display(change.slide.has_value());
        change.slide ? slideMin_->display(SharedVector(change.slide->range.min)) : slideMin_->displayNone();
        change.slide ? slideMax_->display(SharedVector(change.slide->range.max)) : slideMax_->displayNone();
        if (const Rotate* rotate = level().rotateOf(subject())) {
            displayTurn(change.turn, rotate->turns);
        }
    }

    void displayTurn(std::optional<Turn> chosen, TurnSet allowed) {
        QStringList names{unchanged()};
        turns_ = {std::nullopt};
        for (const Turn turn : allTurns) {
            if (allowed.contains(turn)) {
                names << spelled(turn);
                turns_ << turn;
            }
        }
        turn_->setChoices(names);
        turn_->display(std::optional(turns_.indexOf(chosen)));
    }

    static QString unchanged() { return tr("Unchanged"); }

    bool isRelease_;
    ChangeList* list_;
    ChoiceField* subject_ = new ChoiceField;
    ChoiceField* present_ = new ChoiceField({unchanged(), tr("Disappears"), tr("Appears")});
    ChoiceField* lock_ = new ChoiceField({unchanged(), tr("Locks"), tr("Unlocks")});
    ChoiceField* material_ = new ChoiceField;
    FlagField* hasAt_ = nullptr;
    VectorField* at_ = new VectorField(tr("Move"));
    ChoiceField* turn_ = new ChoiceField;
    QList<std::optional<Turn>> turns_; ///< What each choice of `turn_` stands for.
    FlagField* hasSlide_ = nullptr;
    VectorField* slideMin_ = new VectorField(tr("New slide min"), -limits::coordinate, 0);
    VectorField* slideMax_ = new VectorField(tr("New slide max"), 0, limits::coordinate);
};

} // namespace

Form* makeChangesForm(Workspace& workspace, QAction* record, bool isRelease) {
    return new ChangesForm(workspace, record, isRelease);
}

} // namespace sightline
