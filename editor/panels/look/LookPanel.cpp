#include "panels/look/LookPanel.h"

#include "actions/Actions.h"
#include "look/LookEdits.h"
#include "look/Sinking.h"
#include "panels/look/LookShelf.h"
#include "widgets/ColorEditor.h"
#include "widgets/Controls.h"
#include "widgets/SliderField.h"
#include "widgets/Swatches.h"

#include <QPushButton>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

constexpr double stepsPerCell = 10;

int stepsOf(double cells) {
    return qRound(cells * stepsPerCell);
}

} // namespace

LookPanel::LookPanel(Workspace& workspace, Actions& actions)
    : workspace_(workspace),
      list_(new QListWidget),
      colors_(new ColorEditor(tr("Look"))),
      sink_(new QPushButton(tr("Sink the Towers"))) {
    actions.add({u"level.look"_s, tr("Edit the Loo&k"), {}, {}, [this] { revealPanel(*this); }});
    actions.add({.id = u"level.sink"_s,
                 .text = tr("Sink the Towers"),
                 .run = [this] { workspace_.document()->apply(sink_->text(), sinkFeet); },
                 .isEnabled =
                     [&workspace] {
                         const Document* document = workspace.document();
                         return document != nullptr &&
                                (document->level().look.mist || document->level().look.water);
                     }});
    auto* reset = new QPushButton(tr("Reset"));
    describeControl(*reset, tr("Reset"),
                    tr("Gives the chosen colours their usual values, and takes chosen mist or water away."));
    listColors();
    addAirFields();
    describeControl(*sink_, tr("Sink the Towers"),
                    tr("Adds blocks under the lowest layer of the selection, or of the level, until the mist "
                       "or water hides their ends."));
    auto* buttons = new QHBoxLayout;
    buttons->addWidget(reset);
    buttons->addWidget(sink_);

    auto* content = new QWidget;
    auto* column = new QVBoxLayout(content);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(4);
    column->addWidget(list_);
    column->addWidget(colors_);
    column->addLayout(buttons);
    column->addWidget(
        new LookShelf(workspace)); // Last, so that on a small screen no field is below the fold.
    column->addStretch();
    setWidget(content);
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);

    connect(colors_, &ColorEditor::edited, this,
            [this](const std::vector<Color>& colors, const QString& gesture) {
                const auto recolour = [&](Draft& draft) {
                    for (std::size_t index = 0; const LookColor which : marked()) {
                        setColor(draft.level, which, colors.at(index++));
                    }
                };
                workspace_.document()->apply(tr("Change the Look"), recolour, gesture);
            });
    connect(reset, &QPushButton::clicked, this, [this] {
        workspace_.document()->apply(tr("Reset Colours"), [this](Draft& draft) {
            for (const LookColor which : marked()) {
                resetColor(draft.level, which);
            }
        });
    });
    connect(sink_, &QPushButton::clicked, actions[u"level.sink"_s], &QAction::trigger);
    connect(list_, &QListWidget::itemSelectionChanged, this, &LookPanel::refresh);
    connect(list_, &QListWidget::itemChanged, this, &LookPanel::switchAir);
    connect(&workspace, &Workspace::currentChanged, this, &LookPanel::refresh);
    connect(&workspace, &Workspace::historyMoved, this, [this] {
        if (isVisible()) {
            refresh();
        }
    });
    refresh();
}

void LookPanel::showEvent(QShowEvent* event) {
    refresh();
    QScrollArea::showEvent(event);
}

void LookPanel::listColors() {
    describeControl(*list_, tr("Colours of the look"),
                    tr("Choose a colour to edit. Ctrl or Shift marks several."));
    list_->addItems(
        {tr("Sky"), tr("Horizon"), tr("Tops"), tr("Left walls"), tr("Right walls"), tr("Mist"), tr("Water")});
    list_->setSelectionMode(QAbstractItemView::ExtendedSelection);
    list_->setCurrentRow(0);
    // Two columns, so that the sliders fit under it.
    const int rowHeight = fontMetrics().height() + 6;
    list_->setIconSize({rowHeight - 4, rowHeight - 4});
    list_->setWrapping(true);
    list_->setGridSize({fontMetrics().horizontalAdvance(tr("Right walls")) + 44, rowHeight});
    list_->setFixedHeight(4 * rowHeight + 8);
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
}

SliderField* LookPanel::addAirField(const QString& name, const QString& toolTip, double scale,
                                    void (*set)(Look&, double)) {
    auto* field = new SliderField(0, 100, name, toolTip);
    field->showNumber(scale);
    colors_->addRow(name, field);
    connect(field, &SliderField::edited, this, [=, this](int value) {
        workspace_.document()->apply(
            tr("Change the Look"), [&](Draft& draft) { set(draft.level.look, value / scale); },
            field->gesture());
    });
    return field;
}

void LookPanel::addAirFields() {
    mistTop_ =
        addAirField(tr("Mist top"), tr("Where the mist begins on the picture."), stepsPerCell,
                    [](Look& look, double top) {
                        Mist& mist = look.mist.value();
                        mist.bottom =
                            std::min(stepsOf(top - mist.top + mist.bottom), stepsOf(top) - 1) / stepsPerCell;
                        mist.top = top;
                    });
    mistDepth_ = addAirField(tr("Fade"), tr("How far below its top the mist hides everything."), stepsPerCell,
                             [](Look& look, double depth) {
                                 look.mist.value().bottom = stepsOf(look.mist->top - depth) / stepsPerCell;
                             });
    waterHeight_ = addAirField(tr("Waterline"), tr("Where the water begins on the picture."), stepsPerCell,
                               [](Look& look, double height) { look.water.value().height = height; });
    reflection_ = addAirField(tr("Reflection"), tr("How strongly the water shows what is above it."), 100,
                              [](Look& look, double share) { look.water.value().reflection = share; });
}

std::vector<LookColor> LookPanel::marked() const {
    std::vector<LookColor> colors;
    for (const QModelIndex& row : list_->selectionModel()->selectedRows()) {
        colors.push_back(static_cast<LookColor>(row.row()));
    }
    return colors;
}

void LookPanel::switchAir(const QListWidgetItem* row) {
    const auto which = static_cast<LookColor>(list_->row(row));
    const bool isOn = row->checkState() == Qt::Checked;
    workspace_.document()->apply((isOn ? tr("Add %1") : tr("Remove %1")).arg(row->text()), [&](Draft& draft) {
        isOn ? setColor(draft.level, which, colorIn(draft.level, which)) : resetColor(draft.level, which);
    });
    list_->setCurrentRow(list_->row(row), QItemSelectionModel::ClearAndSelect);
    refresh();
}

void LookPanel::refresh() {
    setEnabled(workspace_.document() != nullptr);
    if (workspace_.document() == nullptr) {
        return;
    }
    // Not the look that is being tried: the fields edit what has been kept.
    const Level& level = workspace_.document()->committedLevel();
    const QSignalBlocker silence(list_);
    for (int row = 0; row < lookColorCount; ++row) {
        list_->item(row)->setIcon(swatchIcon(colorIn(level, static_cast<LookColor>(row))));
    }
    list_->item(static_cast<int>(LookColor::Mist))
        ->setCheckState(level.look.mist ? Qt::Checked : Qt::Unchecked);
    list_->item(static_cast<int>(LookColor::Water))
        ->setCheckState(level.look.water ? Qt::Checked : Qt::Unchecked);
    std::vector<Color> colors;
    std::ranges::transform(marked(), std::back_inserter(colors),
                           [&](LookColor which) { return colorIn(level, which); });
    colors_->display(colors);
    sink_->setEnabled(level.look.mist || level.look.water);
    refreshAir(level);
}

void LookPanel::refreshAir(const Level& level) {
    const std::vector<LookColor> chosen = marked();
    const bool showsMist = level.look.mist && std::ranges::count(chosen, LookColor::Mist) > 0;
    const bool showsWater = level.look.water && std::ranges::count(chosen, LookColor::Water) > 0;
    for (SliderField* field : {mistTop_, mistDepth_, waterHeight_, reflection_}) {
        colors_->setRowVisible(field, field == mistTop_ || field == mistDepth_ ? showsMist : showsWater);
        if (field->isSliderDown()) {
            return; // Its scale must stay as it is under the mouse.
        }
    }
    if (!showsMist && !showsWater) {
        return;
    }
    const LevelHeights heights = heightsOf(level);
    const auto show = [](SliderField& field, double value, double lowest, double highest) {
        const QSignalBlocker silence(field);
        field.setRange(stepsOf(std::min(value, lowest)), stepsOf(std::max(value, highest)));
        field.setValue(stepsOf(value));
    };
    if (const std::optional<Mist>& mist = level.look.mist) {
        show(*mistTop_, mist->top, heights.lowest - 2, heights.highest);
        show(*mistDepth_, mist->top - mist->bottom, 0.5, std::max(heights.highest - heights.lowest, 8.0));
    }
    if (const std::optional<Water>& water = level.look.water) {
        show(*waterHeight_, water->height, heights.lowest - 2, heights.highest);
        reflection_->display(qRound(water->reflection * 100));
    }
}

} // namespace sightline
