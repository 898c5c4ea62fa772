#include "edit/BodyEdits.h"
#include "panels/properties/Forms.h"
#include "widgets/Fields.h"
#include "widgets/VectorField.h"
#include "widgets/Wording.h"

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
        connect(at_, &VectorField::edited, this, [this](Axis axis, int value) {
            applyToEach(
                tr("Change Position"), [&](Body& body) { body.at[axis] = value; }, Merge::WithSameField);
        });

        addRow(tr("Present"), present_, tr("If not, it is out of the level until a stage brings it in."));
        connect(present_, &QCheckBox::clicked, this, [this](bool on) {
            applyToEach(tr("Change Presence"), [&](Body& body) { body.present = on; }, Merge::Never);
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

    void applyToEach(const QString& name, const std::function<void(Body&)>& edit, Merge merge) {
        apply(name, [&](Draft& draft) { forEachSelectedBody(draft.level, draft.selection, edit); }, merge);
    }

    TextField* id_ = new TextField;
    VectorField* at_ = new VectorField(tr("Position"));
    FlagField* present_ = new FlagField;
};

} // namespace

Form* makeBodyForm(Workspace& workspace) {
    return new BodyForm(workspace);
}

} // namespace sightline
