#include "projects/ShippingActions.h"

#include "FormatRegistry.h"
#include "actions/Actions.h"
#include "files/BrowserPlay.h"
#include "io/Messages.h"
#include "io/Waiting.h"
#include "playtest/PlayWindow.h"
#include "playtest/Playlist.h"
#include "project/ProjectPage.h"
#include "project/Shipping.h"
#include "projects/ProjectSettingsDialog.h"
#include "widgets/Typing.h"

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

const QString shippingTopic = u"shipping"_s;

QStringList faultsOf(const Project& project, const Shipment& shipment) {
    QStringList faults;
    for (qsizetype index = 0; const LevelSummary& level : shipment.levels) {
        const QString& listed = project.levels.at(index++);
        faults << aboutFile(listed, level.fitness == Fitness::Undecided ? QStringList{level.headline()}
                                                                        : level.errors);
    }
    return faults;
}

class ShippingActions : public QObject {
    Q_DECLARE_TR_FUNCTIONS(ShippingActions)

public:
    ShippingActions(Actions& actions, Workspace& workspace, OpenProject& project, FileCommands& files,
                    QWidget& window)
        : QObject(&actions), workspace_(workspace), project_(project), files_(files), window_(window) {
        const auto hasLevels = [&project] { return !project.project().levels.isEmpty(); };
        actions.add({u"project.export"_s,
                     tr("Check and &Export"),
                     {Qt::CTRL | Qt::Key_B},
                     u"export"_s,
                     [this] { withAllSaved([this] { exportAll({}); }); },
                     hasLevels});
        actions.add({.id = u"project.play"_s,
                     .text = tr("&Play from the First Level"),
                     .shortcuts = {Qt::CTRL | Qt::Key_F5},
                     .icon = u"play"_s,
                     .run = [this] { play(); },
                     .isEnabled = hasLevels,
                     .takesTheKeys = true});
        actions.add({u"project.browser"_s,
                     tr("Play the Game in the &Browser"),
                     {Qt::SHIFT | Qt::Key_F11},
                     {},
                     [this] { withAllSaved([this] { playInBrowser(); }); },
                     hasLevels});
    }

private:
    /// What ships is what is on the disk.
    void withAllSaved(const std::function<void()>& then) {
        finishTyping();
        files_.writes().finish();
        std::map<QString, Document*> unsaved = project_.documents();
        std::erase_if(unsaved, [](const auto& entry) {
            entry.second->finishEdit();
            return !entry.second->hasEdits();
        });
        if (unsaved.empty()) {
            then();
            return;
        }
        const auto saveFirst = [&] {
            if (std::ranges::all_of(unsaved,
                                    [this](const auto& entry) { return files_.saveNow(*entry.second); })) {
                then();
            }
        };
        const auto names = std::views::keys(unsaved);
        askAtOnce(window_,
                  {.headline = tr("These levels have edits that are not saved."),
                   .details = {names.begin(), names.end()},
                   .choices = {{tr("Save and Go On"), saveFirst, true}, {tr("Go On Without Them"), then}}});
    }

    void exportAll(ShippingOptions options) {
        if (project_.project().exports.empty()) {
            editProjectSettings(project_, window_);
        }
        const ProjectFile file = project_.file();
        const SolverLimits limits = SolverLimits::load();
        options.timeLimit = limits.time;
        options.memoryLimit = limits.budget({}, {}).memoryBytes;
        Shipment shipment;
        const auto again = [&](bool ShippingOptions::* leave) {
            return [this, options, leave]() mutable {
                options.*leave = true;
                exportAll(options);
            };
        };
        try {
            if (file.project.exports.empty() ||
                !runWithProgress(window_, tr("Checking and exporting…"), [&](const Progress& progress) {
                    ShippingOptions watched = options;
                    watched.progress = progress;
                    shipment = ship(file, watched);
                })) {
                return;
            }
        } catch (const ExportOutside& error) {
            askAtOnce(window_, {.headline = tr("The project wants to write outside its own folder."),
                                .details = error.paths,
                                .choices = {{tr("Write There"), again(&ShippingOptions::mayWriteOutside)}}});
            return;
        } catch (const FormatError& error) {
            showError(&window_, tr("The project could not be exported."), error.message());
            return;
        }
        const QStringList faults = faultsOf(file.project, shipment);
        if (shipment.isStopped) {
            constexpr qsizetype mostShown = 12;
            askAtOnce(
                window_,
                {.headline = tr("Nothing was exported, since not every level passes its checks."),
                 .details = faults.mid(0, mostShown) + QStringList(faults.size() > mostShown ? 1 : 0, u"…"_s),
                 .choices = {{tr("Export Anyway"), again(&ShippingOptions::isForced)}}});
            return;
        }
        workspace_.warn({nullptr, shippingTopic, tr("“%1” was exported, with warnings.").arg(file.title()),
                         faults + shipment.warnings});
        emit workspace_.notice(shipment.written.isEmpty()
                                   ? tr("The exports are up to date.")
                                   : tr("Exported: %1").arg(shipment.written.mid(0, 3).join(u", "_s)) +
                                         (shipment.written.size() > 3
                                              ? tr(" and %1 more").arg(shipment.written.size() - 3)
                                              : QString()));
    }

    void playInBrowser() {
        try {
            QString page;
            if (runWithProgress(
                    window_, tr("Making the page…"), [&, file = project_.file()](const Progress& progress) {
                        const int segments = FormatRegistry::instance().find(u"html"_s)->info().usualSegments;
                        page = keepPage(
                            pageOfProject(file, {.curveSegments = segments, .progress = progress}).bytes);
                    })) {
                sendToBrowser(workspace_, page);
            }
        } catch (const FormatError& error) {
            showError(&window_, tr("The game cannot be played in the browser."), error.message());
        }
    }

    void play() {
        finishTyping();
        const std::map<QString, Level> open = project_.openLevels();
        Playlist playlist;
        try {
            if (!runWithProgress(window_, tr("Reading the levels…"),
                                 [&, file = project_.file()](const Progress& progress) {
                                     playlist = playlistOf(file, open, progress);
                                 })) {
                return;
            }
        } catch (const FormatError& error) {
            showError(&window_, tr("The game cannot be played."), error.message());
            return;
        }
        workspace_.warn(
            {nullptr, shippingTopic, tr("Levels that cannot be read are left out."), playlist.leftOut});
        delete window_.findChild<PlayWindow*>();
        auto* play = new PlayWindow(std::move(playlist.entries), &window_);
        play->setAttribute(Qt::WA_DeleteOnClose);
        play->show();
        play->activateWindow();
    }

    Workspace& workspace_;
    OpenProject& project_;
    FileCommands& files_;
    QWidget& window_;
};

} // namespace

void addShippingActions(Actions& actions, Workspace& workspace, OpenProject& project, FileCommands& files,
                        QWidget& window) {
    new ShippingActions(actions, workspace, project, files, window);
}

} // namespace sightline
