#include "panels/props/PropsPanel.h"

#include "panels/props/PropPictures.h"
#include "widgets/Controls.h"
#include "widgets/Fields.h"
#include "widgets/PropNames.h"
#include "widgets/ValueWords.h"

#include <QListWidget>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

constexpr QSize propPictureSize{46, 46};

/// The first choice of each field leaves it open.
template <typename Value>
std::optional<Value> chosenIn(const ChoiceField& field, int first) {
    return field.currentIndex() > 0 ? std::optional(static_cast<Value>(field.currentIndex() - 1 + first))
                                    : std::nullopt;
}

} // namespace

PropsPanel::PropsPanel(Workspace& workspace, QAction* tool)
    : workspace_(workspace),
      tool_(tool),
      shelf_(new QListWidget),
      size_(new ChoiceField({tr("Fit"), u"1"_s, u"2"_s, u"3"_s})),
      material_(new ChoiceField),
      accent_(new ChoiceField) {
    describeControl(*shelf_, tr("Props"), tr("Choose a prop, then click or drag in the view."));
    shelf_->setFocusPolicy(Qt::TabFocus); // After a click, the tool's keys are still the view's.
    shelf_->setViewMode(QListView::IconMode);
    shelf_->setMovement(QListView::Static);
    shelf_->setResizeMode(QListView::Adjust);
    shelf_->setIconSize(propPictureSize);
    shelf_->setGridSize(propPictureSize + QSize(6, 6));
    shelf_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    for (const PropModel& model : propKit()) {
        auto* item = new QListWidgetItem(shelf_);
        item->setToolTip(nameOf(model));
        item->setData(Qt::AccessibleTextRole, nameOf(model));
        item->setSizeHint(shelf_->gridSize());
    }
    describeControl(*size_, tr("Prop size"),
                    tr("In cells. Fit takes the width of the tower, or the height of the storey."));
    describeControl(*material_, tr("Prop material"), tr("Of its frame, walls or stem."));
    describeControl(*accent_, tr("Prop accent"), tr("Of its pane, roof, cloth, lamp or leaves."));

    auto* fields = new QHBoxLayout;
    for (ChoiceField* field : {size_, material_, accent_}) {
        field->setFocusPolicy(Qt::TabFocus);
        field->setMinimumContentsLength(2);
        field->setMinimumWidth(propPictureSize.width());
        fields->addWidget(field, field == size_ ? 0 : 1);
        connect(field, &QComboBox::activated, this, &PropsPanel::choose);
    }
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins(4, 4, 4, 4);
    column->setSpacing(2);
    column->addWidget(shelf_);
    column->addLayout(fields);

    connect(shelf_, &QListWidget::itemSelectionChanged, this, &PropsPanel::choose);
    connect(shelf_, &QListWidget::itemClicked, this, &PropsPanel::choose);
    if (tool != nullptr) {
        connect(tool, &QAction::triggered, this, [this] { revealPanel(*this); });
    }
    connect(&workspace, &Workspace::brushChanged, this, &PropsPanel::refresh);
    // Another level's materials are other materials.
    connect(&workspace, &Workspace::currentChanged, this, [this] {
        workspace_.setPropBrush({workspace_.propBrush().model, workspace_.propBrush().size});
        refresh();
    });
    connect(&workspace, &Workspace::levelChanged, this, [this](const LevelDiff& diff) {
        if (diff.materials) {
            followMaterials();
        }
        if (diff.materials || diff.settings) {
            refresh();
        }
    });
    refresh();
}

/// Removing a material moves the later ones up. The fields still name them as they were.
void PropsPanel::followMaterials() {
    const QStringList ids = materialIdsOf(workspace_.document()->level());
    if (ids.size() == material_->count() - 1) {
        return;
    }
    const auto namedIn = [&](const ChoiceField& field) {
        const qsizetype index = field.currentIndex() > 0 ? ids.indexOf(field.currentText()) : -1;
        return index >= 0 ? std::optional(static_cast<MaterialIndex>(index)) : std::nullopt;
    };
    workspace_.setPropBrush(
        {workspace_.propBrush().model, workspace_.propBrush().size, namedIn(*material_), namedIn(*accent_)});
}

void PropsPanel::showEvent(QShowEvent* /*event*/) {
    redrawPictures();
}

void PropsPanel::choose() {
    if (workspace_.document() == nullptr || shelf_->selectedItems().isEmpty()) {
        return;
    }
    PropBrush brush{&propKit()[static_cast<std::size_t>(shelf_->row(shelf_->selectedItems().front()))]};
    // What suited a dome would not suit a tree.
    if (const PropModel* before = workspace_.propBrush().model;
        brush.model->main == before->main && brush.model->accent == before->accent) {
        brush = {brush.model, chosenIn<int>(*size_, 1), chosenIn<MaterialIndex>(*material_, 0),
                 chosenIn<MaterialIndex>(*accent_, 0)};
    }
    workspace_.setPropBrush(brush);
    if (tool_ != nullptr) {
        tool_->trigger();
    }
}

void PropsPanel::refresh() {
    const Document* document = workspace_.document();
    setEnabled(document != nullptr);
    if (document == nullptr) {
        return;
    }
    const PropBrush& brush = workspace_.propBrush();
    const QSignalBlocker quiet(shelf_);
    shelf_->setCurrentRow(static_cast<int>(brush.model - propKit().data()));
    size_->setEnabled(brush.model->sizing != PropModel::Sizing::None);
    size_->display(std::optional(brush.size.value_or(0)));
    const QStringList ids = materialIdsOf(document->level());
    for (const auto& [field, material] : {std::pair(material_, brush.material), {accent_, brush.accent}}) {
        field->setChoices(QStringList{field == material_ ? tr("Main") : tr("Accent")} + ids);
        field->display(std::optional(material && *material < ids.size() ? *material + 1 : 0));
    }
    redrawPictures();
}

void PropsPanel::redrawPictures() {
    if (!isVisible() || workspace_.document() == nullptr) {
        return;
    }
    const Level& level = workspace_.document()->level();
    const Level colours{.background = level.background, .materials = level.materials};
    if (std::exchange(pictured_, colours) == colours) {
        return;
    }
    drawing_.start([this, colours, ratio = devicePixelRatioF()](const std::stop_token& stop,
                                                                const BackgroundTask::Post& post) {
        for (int row = 0; const PropModel& model : propKit()) {
            QImage picture = pictureOfProp(colours, {&model}, propPictureSize * ratio, stop);
            picture.setDevicePixelRatio(ratio);
            post([this, row, picture] { shelf_->item(row)->setIcon(QPixmap::fromImage(picture)); });
            ++row;
        }
    });
}

} // namespace sightline
