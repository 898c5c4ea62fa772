#include "edit/BodyEdits.h"
#include "edit/Transforms.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/ValueWords.h"
#include "widgets/VectorField.h"

#include <QCoreApplication>

namespace sightline {
namespace {

class BodyForm : public Form {
    Q_DECLARE_TR_FUNCTIONS(BodyForm)

public:
    explicit BodyForm(Workspace& workspace) : Form(workspace, {}) {
        addRow(tr("Id"), id_, tr("Its name, which no other piece or mirror has."));
        // Not key by key: on the way to a free id, the text may pass through one that is taken.
        connect(id_, &QLineEdit::editingFinished, this, &BodyForm::rename);

        addRow(tr("Position"), at_, tr("Its origin. A rotating piece turns about this cell."));
        connect(at_, &VectorField::edited, this, &BodyForm::reposition);
        connect(at_, &VectorField::editingFinished, this, [this] { typing_.reset(); });

        addRow(tr("Present"), present_, tr("If not, it is out of the level until a stage brings it in."));
        connect(present_, &QCheckBox::clicked, this, [this](bool on) {
            apply(tr("Change Presence"), [&](Draft& draft) {
                forEachSelectedBody(draft.level, draft.selection, [&](Body& body) { body.present = on; });
            });
        });
    }

    bool appliesTo(const Level& /*level*/, const Selection& selection) const override {
        return !selection.bodies.empty();
    }

    bool isAffectedBy(const LevelDiff& diff) const override { return selectsAnyOf(diff.bodies); }

    void refresh() override {
        const bool isAlone = selection().bodies.size() == 1;
        SharedVector at;
        Shared<bool> present;
        forEachSelectedBody(level(), selection(), [&](const Body& body) {
            at.add(body.at);
            present.add(body.present);
            if (isAlone) {
                id_->display(idOf(body));
            }
        });
        setTitle(title());
        setRowVisible(id_, isAlone);
        at_->display(at);
        present_->display(present.value());
    }

private:
    /// Each digit or step moves from where they began, as a drag does, so a piece picks up nothing on its
    /// way.
    struct Typing {
        Picture from;
        Draft reached;
    };

    QString title() const {
        const std::size_t count = selection().bodies.size();
        const std::size_t mirrors = countSelectedMirrors(level(), selection());
        if (count == 1) {
            return mirrors == 1 ? tr("Mirror") : tr("Piece");
        }
        return (mirrors == 0       ? tr("%L1 pieces")
                : mirrors == count ? tr("%L1 mirrors")
                                   : tr("%L1 pieces and mirrors"))
            .arg(count);
    }

    void rename() {
        // The field also finishes by losing the focus as its subject goes.
        if (!id_->isModified() || workspace().document() == nullptr || selection().bodies.size() != 1) {
            return;
        }
        id_->setModified(false);
        if (const std::string id = id_->text().toStdString(); id.empty()) {
            refresh();
        } else {
            apply(tr("Rename"),
                  [&](Draft& draft) { renameBody(draft.level, *draft.selection.bodies.begin(), id); });
        }
    }

    void reposition(Axis axis, int coordinate) {
        const Picture& shown = workspace().current()->shownStage.picture();
        if (!typing_ || typing_->reached.level != level() || typing_->reached.selection != selection()) {
            typing_ = Typing{shown, {}};
        }
        const Picture& from = typing_->from;
        const auto goBack = [&](Draft& draft) { draft.level = from.level(); };
        const auto goThere = [&](Draft& draft) {
            goBack(draft);
            alignSelectedBodies(draft, from, axis, coordinate);
        };
        // A refused step leaves the piece beside what bars it, and a refused number where it was.
        if (at_->isTakingKey() && !workspace().document()->objectionTo(goThere).isEmpty()) {
            apply(tr("Change Position"), goBack, Merge::WithSameField);
        }
        apply(tr("Change Position"), goThere, Merge::WithSameField);
        typing_->reached = {level(), selection()};
    }

    TextField* id_ = new TextField;
    VectorField* at_ = new VectorField(tr("Position"));
    FlagField* present_ = new FlagField;
    std::optional<Typing> typing_;
};

} // namespace

Form* makeBodyForm(Workspace& workspace) {
    return new BodyForm(workspace);
}

} // namespace sightline
