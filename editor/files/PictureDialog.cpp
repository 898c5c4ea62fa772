#include "files/PictureDialog.h"

#include "FormatError.h"
#include "files/PlayerImage.h"
#include "io/FormDialog.h"
#include "solving/StepWords.h"
#include "viewport/Snapshot.h"
#include "widgets/Controls.h"
#include "widgets/Fields.h"
#include "widgets/PlainText.h"
#include "widgets/ValueWords.h"

#include <QLabel>
#include <QTimer>

using namespace Qt::StringLiterals;

namespace sightline {
namespace {

constexpr QSize previewRoom{520, 330};

class PictureDialog : public FormDialog {
    Q_DECLARE_TR_FUNCTIONS(PictureDialog)

public:
    PictureDialog(QWidget& parent, const OpenLevel& open, bool hidesSpoilers)
        : FormDialog(parent, tr("Export a Picture")), open_(open), hidesSpoilers_(hidesSpoilers) {
        preview_->setAccessibleName(tr("Preview"));
        preview_->setAlignment(Qt::AlignCenter);
        preview_->setMinimumSize(previewRoom);
        preview_->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
        addField({}, *preview_);
        width_ = addSide(u"image/width"_s, tr("Width"), ImageOptions().size.width());
        height_ = addSide(u"image/height"_s, tr("Height"), ImageOptions().size.height());
        addMoment();
        transparent_ =
            &addSwitch(u"image/transparent"_s, tr("Transparent sky"),
                       tr("Leaves out the level’s background. Towers fade out in mist and water."));
        connect(transparent_, &QCheckBox::toggled, &pause_, qOverload<>(&QTimer::start));
        pause_.setSingleShot(true);
        connect(&pause_, &QTimer::timeout, this, &PictureDialog::redraw);
        pause_.start(80);
    }

    PictureChoice choice() const {
        const bool isAsShown = pose_->currentIndex() == pose_->count() - 1;
        return {{{width_->value(), height_->value()}, transparent_->isChecked()},
                {static_cast<StageIndex>(std::max(stage_->currentIndex(), 0)),
                 static_cast<std::size_t>(pose_->currentIndex()), isAsShown}};
    }

private:
    QSpinBox* addSide(const QString& key, const QString& name, int usual) {
        QSpinBox& field = addNumber(key, name, tr("The level is fitted into a picture of any shape."), usual,
                                    ImageOptions::longestSide);
        field.setSuffix(tr(" px"));
        connect(&field, &QSpinBox::valueChanged, &pause_, qOverload<>(&QTimer::start));
        return &field;
    }

    void addMoment() {
        const Level& level = open_.document.committedLevel();
        for (StageIndex stage = 0; stage < level.stages.size(); ++stage) {
            stage_->addItem(tr("Stage %1").arg(labelOf(level, stage)));
        }
        stage_->setPlaceholderText(tr("No stages"));
        stage_->setCurrentIndex(level.stages.empty() ? -1 : static_cast<int>(open_.shownStage.stage()));
        describeControl(*stage_, tr("Stage"), tr("The stage that the picture shows."));
        describeControl(*pose_, tr("Pose"),
                        tr("A moment of the solution, or the pose that the editor shows."));
        addField(tr("Stage"), *stage_);
        addField(tr("Pose"), *pose_);
        listPoses();
        if (open_.shownStage.isTrying()) {
            pose_->setCurrentIndex(pose_->count() - 1);
        }
        connect(stage_, &QComboBox::currentIndexChanged, this, &PictureDialog::listPoses);
        connect(&open_.knownPlay, &KnownPlay::changed, this, &PictureDialog::listPoses);
        connect(pose_, &QComboBox::currentIndexChanged, &pause_, qOverload<>(&QTimer::start));
    }

    void listPoses() {
        const bool wasAsShown = pose_->count() > 0 && pose_->currentIndex() == pose_->count() - 1;
        QStringList poses{tr("As the stage begins")};
        for (const Timeline::Step& step :
             stepsIn(open_, static_cast<StageIndex>(std::max(stage_->currentIndex(), 0)), hidesSpoilers_)) {
            const Level& level = open_.document.level();
            const Timeline& timeline = *open_.knownPlay.timeline();
            const auto number = static_cast<std::size_t>(&step - timeline.steps.data());
            poses << (level.walksFreely()
                          ? tr("After %1. %2").arg(number + 1).arg(narrateStep(level, timeline, number))
                      : step.move ? tr("After: %1").arg(describeStep(level, *step.move))
                                  : tr("At the goal"));
        }
        pose_->setChoices(poses << tr("As the editor shows it"));
        pose_->setCurrentIndex(wasAsShown ? pose_->count() - 1 : 0);
        pause_.start();
    }

    void redraw() {
        auto [options, moment] = choice();
        stage_->setEnabled(!moment.isAsShown && stage_->count() > 1);
        options.size =
            options.size.scaled(previewRoom * devicePixelRatioF(), Qt::KeepAspectRatio).expandedTo({1, 1});
        try {
            QImage image = PlayerImage(open_.document.committedLevel(),
                                       stateAt(open_, moment, hidesSpoilers_), options, snapshot_)
                               .image();
            image.setDevicePixelRatio(devicePixelRatioF());
            preview_->setPixmap(QPixmap::fromImage(image));
        } catch (const FormatError& error) {
            preview_->setText(error.message());
        }
    }

    const OpenLevel& open_;
    bool hidesSpoilers_;
    Snapshot snapshot_;
    QTimer pause_; ///< So that typing a size draws one preview, and not one for each digit.
    QLabel* preview_ = makePlainLabel();
    ChoiceField* stage_ = new ChoiceField;
    ChoiceField* pose_ = new ChoiceField;
    QSpinBox* width_ = nullptr;
    QSpinBox* height_ = nullptr;
    QCheckBox* transparent_ = nullptr;
};

} // namespace

std::optional<PictureChoice> askForPicture(QWidget& parent, const OpenLevel& open, bool hidesSpoilers) {
    PictureDialog dialog(parent, open, hidesSpoilers);
    return dialog.ask() ? std::optional(dialog.choice()) : std::nullopt;
}

} // namespace sightline
