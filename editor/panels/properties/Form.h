#pragma once

#include "workspace/Workspace.h"

#include <QWidget>

class QGridLayout;
class QLabel;

namespace sightline {

class FlagField;

/// One titled part of the Properties panel, in rows of a label and a field.
class Form : public QWidget {
    Q_OBJECT

public:
    Form(Workspace& workspace, const QString& title);

    /// Whether it has anything to show for the selection. If not, the rest is never called.
    virtual bool appliesTo(const Level& level, const Selection& selection) const = 0;
    /// Whether an edit that left the selection alone may have changed what it shows.
    virtual bool isAffectedBy(const LevelDiff& diff) const = 0;
    /// Shows the document's values in the fields.
    virtual void refresh() = 0;

protected:
    Workspace& workspace() const { return workspace_; }
    const Level& level() const { return workspace_.document()->level(); }
    const Selection& selection() const { return workspace_.document()->selection(); }
    bool selectsAnyOf(const std::vector<Handle>& bodies) const;

    enum class Merge : std::uint8_t { Never, WithSameField };
    /// Makes the edit as an undo step. If it is refused, the fields go back to what the document has.
    void apply(const QString& name, const Edit& edit, Merge merge = Merge::Never);

    void setTitle(const QString& title);
    /// The label is the field's accessible name too.
    void addRow(const QString& label, QWidget* field, const QString& toolTip);
    /// For a value that may be left out: the label is a check box, which is returned.
    FlagField* addOptionalRow(const QString& label, QWidget* field, const QString& toolTip);
    /// Takes the whole width.
    void addWideRow(QWidget* widget);
    void setRowVisible(QWidget* field, bool visible);
    /// As wide as those of the rows.
    QWidget* makeLabel(const QString& text, const QString& toolTip) const;

private:
    int labelWidth() const;
    void addCells(QWidget* label, QWidget* field);

    Workspace& workspace_;
    QLabel* title_;
    QGridLayout* grid_;
    QHash<const QWidget*, QWidget*> labels_;
};

/// Calls `visit` with each of the pieces or mirrors that is selected as a whole.
template <typename Bodies, typename Visitor>
void forEachSelected(Bodies& bodies, const Selection& selection, Visitor&& visit) {
    for (auto& body : bodies) {
        if (selection.bodies.contains(body.handle)) {
            visit(body);
        }
    }
}

/// The same for all of the level's: the pieces, then the mirrors.
template <typename MaybeConstLevel, typename Visitor>
void forEachSelectedBody(MaybeConstLevel& level, const Selection& selection, Visitor&& visit) {
    forEachSelected(level.pieces, selection, visit);
    forEachSelected(level.mirrors, selection, visit);
}

std::size_t countSelectedMirrors(const Level& level, const Selection& selection);

} // namespace sightline
