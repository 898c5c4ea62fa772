#include "panels/properties/Form.h"

#include "widgets/Controls.h"
#include "widgets/Fields.h"
#include "widgets/PlainText.h"

#include <QApplication>
#include <QGridLayout>
#include <QLabel>

namespace sightline {

Form::Form(Workspace& workspace, const QString& title)
    : workspace_(workspace), title_(makePlainLabel(title)), grid_(new QGridLayout(this)) {
    QFont bold;
    bold.setBold(true);
    title_->setFont(bold);
    grid_->setContentsMargins({});
    grid_->setSpacing(4);
    grid_->setColumnStretch(1, 1);
    addWideRow(title_);
}

bool Form::selectsAnyOf(const std::vector<Handle>& bodies) const {
    return std::ranges::any_of(bodies, [this](Handle body) { return selection().bodies.contains(body); });
}

void Form::apply(const QString& name, const Edit& edit, Merge merge) {
    // A field may still report as it loses the focus, when what it showed has gone.
    if (workspace_.document() == nullptr || !appliesTo(level(), selection())) {
        return;
    }
    // The field in use is the one with the focus, so a step ends when the designer edits another.
    const auto field = reinterpret_cast<quintptr>(QApplication::focusWidget());
    const QString mergeKey = merge == Merge::WithSameField ? name + QString::number(field) : QString();
    if (!workspace_.document()->apply(name, edit, mergeKey)) {
        refresh();
    }
}

void Form::setTitle(const QString& title) {
    title_->setText(title);
}

void Form::addRow(const QString& label, QWidget* field, const QString& toolTip) {
    describeControl(*field, label, toolTip);
    addCells(makeLabel(label, toolTip), field);
}

QWidget* Form::makeLabel(const QString& text, const QString& toolTip) const {
    QLabel* label = makePlainLabel(text);
    label->setToolTip(toolTip);
    label->setFixedWidth(labelWidth());
    return label;
}

// One width for every form, so that their fields line up.
int Form::labelWidth() const {
    return fontMetrics().horizontalAdvance(tr("Background")) + 2;
}

FlagField* Form::addOptionalRow(const QString& label, QWidget* field, const QString& toolTip) {
    auto* flag = new FlagField(label);
    describeControl(*flag, label, toolTip);
    field->setToolTip(toolTip);
    flag->setFixedWidth(labelWidth());
    addCells(flag, field);
    return flag;
}

void Form::addCells(QWidget* label, QWidget* field) {
    const int row = grid_->rowCount();
    grid_->addWidget(label, row, 0);
    grid_->addWidget(field, row, 1);
    labels_.insert(field, label);
}

void Form::addWideRow(QWidget* widget) {
    grid_->addWidget(widget, grid_->rowCount(), 0, 1, 2);
}

void Form::setRowVisible(QWidget* field, bool visible) {
    labels_.value(field)->setVisible(visible);
    field->setVisible(visible);
}

std::size_t countSelectedMirrors(const Level& level, const Selection& selection) {
    std::size_t count = 0;
    forEachSelected(level.mirrors, selection, [&](const Mirror&) { ++count; });
    return count;
}

} // namespace sightline
