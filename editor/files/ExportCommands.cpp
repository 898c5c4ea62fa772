#include "files/ExportCommands.h"
#include "FormatError.h"
#include "LevelFile.h"
#include "actions/Actions.h"
#include "edit/Excerpt.h"
#include "files/FileDialogs.h"
#include "files/Messages.h"
#include "files/OptionDialogs.h"
#include "files/Waiting.h"
#include "widgets/Typing.h"
#include <QDir>

namespace sightline {

ExportCommands::ExportCommands(Workspace& workspace, Actions& actions, QWidget& window)
    : workspace_(workspace), window_(window) {
    actions.add({u"file.export"_qs, tr("&Export…"), {Qt::CTRL | Qt::Key_E}, u"export"_qs, [this] {
                     askAndExport();
                 }});
    actions.add({u"file.exportAgain"_qs, tr("Export A&gain"), {Qt::Key_F12}, {}, [this] {
                     finishTyping();
                     if (Job* job = currentJob()) {
                         run(*workspace_.document(), *job);
                     } else {
                         askAndExport();
                     }
                 }});
    actions.add({.id = u"file.exportOnSave"_qs,
                 .text = tr("Export Again on Every Save"),
                 .run = [this] { currentJob()->followsSaves = !currentJob()->followsSaves; },
                 .isEnabled = [this] { return currentJob() != nullptr; },
                 .isChecked = [this] { return currentJob() != nullptr && currentJob()->followsSaves; }});
    connect(&workspace, &Workspace::closing, this,
            [this](const OpenLevel& level) { jobs_.erase(&level.document); });
}

ExportCommands::Job* ExportCommands::currentJob() {
    const auto found = jobs_.find(workspace_.document());
    return found != jobs_.end() ? &found->second : nullptr;
}

void ExportCommands::askAndExport() {
    finishTyping();
    const Document& document = *workspace_.document();
    const std::optional<ExportChoice> choice = askWhereToExport(window_, document);
    if (!choice) {
        return;
    }
    const std::optional<ExportSettings> settings =
        choice->format->info().takesOptions
            ? askForExportSettings(window_, document.selection().holdsThings())
            : ExportSettings{};
    if (!settings) {
        return;
    }
    Job job{choice->path,
            choice->format,
            settings->options,
            settings->isSelectionOnly ? std::optional(document.selection()) : std::nullopt,
            document.committedLevel(),
            currentJob() != nullptr && currentJob()->followsSaves};
    lastWarnings_.clear();
    if (run(document, job)) {
        jobs_[&document] = std::move(job);
    }
}

void ExportCommands::followSave(const Document& document) {
    // An export over the file that was just saved would undo the save.
    if (const auto job = jobs_.find(&document); job != jobs_.end() && job->second.followsSaves &&
                                                QFileInfo(job->second.path) != QFileInfo(document.path())) {
        run(document, job->second);
    }
}

bool ExportCommands::run(const Document& document, Job& job) {
    const Level& level = document.committedLevel();
    if (job.only) {
        job.only->follow(std::exchange(job.selectedIn, level), level);
    }
    try {
        const std::optional<Warnings> warnings = saveWithProgress(
            window_, job.only ? selectedPartOf(level, *job.only) : level, job.path, *job.format, job.options);
        if (!warnings) {
            return false;
        }
        emit workspace_.notice(tr("Exported %1").arg(QDir::toNativeSeparators(job.path)));
        if (std::exchange(lastWarnings_, *warnings) != *warnings) {
            showWarnings(window_, tr("The level was exported, with warnings."), *warnings);
        }
        return true;
    } catch (const FormatError& error) {
        showError(&window_, tr("The level could not be exported."), error.message());
        return false;
    }
}

} // namespace sightline
