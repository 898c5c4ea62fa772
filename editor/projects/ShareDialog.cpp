#include "projects/ShareDialog.h"

#include "io/Messages.h"
#include "projects/ShareForecast.h"
#include "solving/BackgroundTask.h"
#include "widgets/Controls.h"
#include "widgets/Icons.h"
#include "widgets/PlainText.h"
#include "widgets/Typing.h"
#include "widgets/Words.h"

#include <QCheckBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QPushButton>
#include <QTreeWidget>
#include <numeric>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

class ShareDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ShareDialog)

public:
    ShareDialog(QWidget& parent, Share share, const QString& what, const OpenProject& project)
        : QDialog(&parent), share_(std::move(share)), file_(project.file()) {
        for (const auto& [listed, document] : project.documents()) {
            if (document->hasEdits()) {
                unsaved_[listed] = document->committedLevel();
            }
        }
        setWindowTitle(tr("Share with the Project"));
        resize(100 * fontMetrics().averageCharWidth(), 0);
        levels_->setMinimumHeight(12 * fontMetrics().height());
        describeControl(*levels_, tr("Levels that change"), {});
        levels_->setHeaderLabels({tr("Level"), tr("Now"), tr("After the change")});
        levels_->setRootIsDecorated(false);
        levels_->setColumnWidth(0, width() / 4);
        levels_->setColumnWidth(1, width() / 4);
        auto* everyLevel =
            new QCheckBox(tr("Make every level follow, also those with a version of their own"));
        describeControl(*everyLevel, tr("Every level"),
                        tr("Otherwise only the levels that follow the project change."));
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
        apply_ = buttons->addButton(tr("Share"), QDialogButtonBox::AcceptRole);
        cancel_ = buttons->button(QDialogButtonBox::Cancel);
        outcome_->setObjectName(u"shareOutcome"_s);
        auto* column = new QVBoxLayout(this);
        column->addWidget(makePlainLabel(tr("The project gets this level’s version of %1.").arg(what)));
        column->addWidget(levels_, 1);
        column->addWidget(everyLevel);
        column->addWidget(outcome_);
        column->addWidget(buttons);
        connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(everyLevel, &QCheckBox::toggled, this, [this](bool isOn) {
            share_.reachesEveryLevel = isOn;
            foresee();
        });
        foresee();
    }

    /// Once it has been accepted.
    OpenProject::Change change() const {
        std::map<QString, Level> earlier = unsaved_;
        for (const EditedLevel& level : edited_) {
            earlier.emplace(level.file.path, level.before);
        }
        return {.files = changesOf(file_, share_.projectAfter(file_.project), edited_),
                .edit = share_,
                .inverse = share_.inverse(std::move(earlier))};
    }

private:
    using CountByEffect = std::array<int, 6>;

    void foresee() {
        levels_->clear();
        levels_->hide();
        levels_->setColumnHidden(1, true);
        rowCounts_ = {};
        gravest_.clear();
        apply_->setEnabled(false);
        outcome_->setText(tr("Solving the levels that would change…"));
        foreseeing_.start([this, share = share_, file = file_, unsaved = unsaved_,
                           limits = SolverLimits::load()](const std::stop_token& stop,
                                                          const BackgroundTask::Post& post) {
            try {
                const std::vector<EditedLevel> edited =
                    foreseeShare(file, share, unsaved, limits, {.stop = stop},
                                 [&](const LevelForecast& level) { post([this, level] { addRow(level); }); });
                post([this, edited] { conclude(edited); });
            } catch (const Cancelled&) {
                return;
            }
        });
    }

    void addRow(const LevelForecast& level) {
        constexpr std::array icons{"panel-note",    "panel-solvable",   "panel-warning",
                                   "panel-warning", "panel-unsolvable", "panel-error"};
        const auto effect = static_cast<std::size_t>(level.effect);
        ++rowCounts_.at(effect);
        gravest_[level.listed] = std::max(gravest_[level.listed], level.effect);
        levels_->setColumnHidden(1, levels_->isColumnHidden(1) && level.before.isEmpty());
        auto* row = new QTreeWidgetItem({level.title, level.before, level.after});
        row->setIcon(2, themedIcon(QString::fromUtf8(icons.at(effect))));
        for (int column = 0; column < levels_->columnCount(); ++column) {
            row->setToolTip(column, plainToolTip(row->text(column)));
        }
        levels_->show();
        // The gravest first.
        levels_->insertTopLevelItem(std::accumulate(rowCounts_.begin() + effect, rowCounts_.end(), 0) - 1,
                                    row);
    }

    void conclude(const std::vector<EditedLevel>& edited) {
        edited_ = edited;
        CountByEffect counts{};
        for (const auto& [listed, effect] : gravest_) {
            ++counts.at(static_cast<std::size_t>(effect));
        }
        const auto [unreadable, alike, altered, overwritten, broken, refusing] = counts;
        QStringList sentences;
        const auto tell = [&](int count, const QString& one, const QString& several) {
            sentences += count == 0 ? QStringList() : QStringList{count == 1 ? one : several.arg(count)};
        };
        tell(refusing, tr("1 level cannot take the change, so none gets it."),
             tr("%1 levels cannot take the change, so none gets it."));
        tell(broken, tr("1 level breaks."), tr("%1 levels break."));
        tell(overwritten, tr("1 level loses changes of its own."),
             tr("%1 levels lose changes of their own."));
        tell(altered, tr("1 level plays differently, or needs a look."),
             tr("%1 levels play differently, or need a look."));
        tell(alike, tr("1 level changes, with the same verdict."),
             tr("%1 levels change, with the same verdicts."));
        tell(unreadable, tr("1 level cannot be read, and stays as it is."),
             tr("%1 levels cannot be read, and stay as they are."));
        outcome_->setText(sentences.isEmpty() ? tr("No other level changes.") : sentences.join(u' '));
        const bool isHarmful = overwritten + broken > 0;
        apply_->setText(isHarmful ? tr("Share Anyway") : tr("Share"));
        apply_->setEnabled(refusing == 0);
        (isHarmful || refusing > 0 ? cancel_ : apply_)->setDefault(true);
        (isHarmful || refusing > 0 ? cancel_ : apply_)->setFocus();
    }

    Share share_;
    ProjectFile file_;
    std::map<QString, Level> unsaved_;
    std::vector<EditedLevel> edited_;
    CountByEffect rowCounts_{};
    std::map<QString, LevelForecast::Effect> gravest_; ///< A level with unsaved edits has two rows.
    QTreeWidget* levels_ = new QTreeWidget;
    QLabel* outcome_ = makePlainLabel();
    QPushButton* apply_;
    QPushButton* cancel_;
    BackgroundTask foreseeing_;
};

} // namespace

void offerToShare(OpenProject& project, Document& source, const std::vector<SharedItem>& items,
                  QWidget& parent) {
    finishTyping();
    source.finishEdit();
    project.finishWrites();
    const Level& level = source.committedLevel();
    Share share{.items = withTheirTypes(items, level, project.project().library),
                .library = project.project().library,
                .origin = project.file().title().toStdString(),
                .source = project.listingOf(&source)};
    QStringList phrases;
    try {
        for (const SharedItem& item : share.items) {
            give(share.library, level, item);
            phrases << phraseFor(item, level, share.library);
        }
    } catch (const EditRefused& refusal) {
        showError(&parent, Text::tr("The project cannot take that."), QString::fromUtf8(refusal.what()));
        return;
    }
    constexpr qsizetype mostNamed = 4;
    if (phrases.size() > mostNamed) {
        phrases = phrases.first(mostNamed - 1) << Text::tr("%1 more").arg(phrases.size() - mostNamed + 1);
    }
    ShareDialog dialog(parent, std::move(share), QLocale(QLocale::English).createSeparatedList(phrases),
                       project);
    if (dialog.exec() == QDialog::Accepted) {
        project.change(Text::tr("Share"), [&](const ProjectFile& /*file*/, const Progress& /*progress*/) {
            return dialog.change();
        });
    }
}

} // namespace sightline
