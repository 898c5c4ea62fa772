#include "files/BrowserPlay.h"

#include "FileBytes.h"
#include "FormatRegistry.h"
#include "actions/Actions.h"
#include "widgets/Typing.h"
#include "widgets/Words.h"

#include <QDesktopServices>
#include <QDir>
#include <QStandardPaths>
#include <QUrl>

using namespace Qt::StringLiterals;

namespace sightline {

namespace {

WriteQueue::Write pageWriteOf(Workspace& workspace, WriteQueue& writes, const Document& document) {
    const auto fail = [&writes, &document](const QString& cause) {
        writes.tell({&document,
                     u"browser"_s,
                     Text::tr("“%1” cannot be played in the browser.").arg(document.title()),
                     {cause}});
    };
    const auto open = [&workspace, &document, fail](const QString& path) {
        try {
            sendToBrowser(workspace, path);
            emit workspace.alertWithdrawn(&document, u"browser"_s);
        } catch (const FormatError& error) {
            fail(error.message());
        }
    };
    const auto work = [=, level = document.committedLevel(),
                       title = document.title()](const Progress& progress) {
        const Format& html = *FormatRegistry::instance().find(u"html"_s);
        const WriteResult page = html.write(
            level, {.levelFile = title, .curveSegments = html.info().usualSegments, .progress = progress});
        return WriteQueue::Ending([open, path = keepPage(page.bytes)] { open(path); });
    };
    return {Text::tr("Making the page…"), work, fail};
}

} // namespace

QString keepPage(const QByteArray& page) {
    const QDir folder(QStandardPaths::writableLocation(QStandardPaths::CacheLocation));
    makeFolder(folder);
    writeFiles({{folder.filePath(u"play.html"_s), page}});
    return folder.filePath(u"play.html"_s);
}

void sendToBrowser(Workspace& workspace, const QString& path) {
    if (!QDesktopServices::openUrl(QUrl::fromLocalFile(path))) {
        throw FormatError(
            Text::tr("No browser could be started. The page is %1").arg(QDir::toNativeSeparators(path)));
    }
    emit workspace.notice(Text::tr("Sent to the browser: %1").arg(QDir::toNativeSeparators(path)));
}

void addBrowserPlay(Actions& actions, Workspace& workspace, WriteQueue& writes) {
    actions.add({u"play.browser"_s, Text::tr("Play in &Browser"), {Qt::Key_F11}, {}, [&] {
                     finishTyping();
                     const Document& document = *workspace.document();
                     writes.add(document, [&] { return pageWriteOf(workspace, writes, document); });
                 }});
}

} // namespace sightline
