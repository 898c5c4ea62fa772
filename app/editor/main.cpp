#include "files/PlayerImage.h"
#include "playtest/PlayWindow.h"
#include "playtest/Playlist.h"
#include "safety/Termination.h"
#include "text/Terminal.h"
#include "viewport/Graphics.h"
#include "viewport/Snapshot.h"
#include "widgets/Icons.h"
#include "widgets/Theme.h"
#include "window/MainWindow.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QFileInfo>

namespace {

using namespace Qt::StringLiterals;
using namespace sightline;

constexpr int badUsageOrFile = 2;

int complain(const QString& message) {
    printEscaped(stderr, u"error: "_s + message);
    return badUsageOrFile;
}

int play(const QStringList& paths, const QString& recordPath) {
    try {
        std::vector<PlaySession::Entry> entries;
        for (const QString& path : paths) {
            if (!isProjectFile(path)) {
                entries.push_back({loadLevel(path).level, QFileInfo(path).fileName()});
                continue;
            }
            const ProjectFile project = loadProject(path);
            Playlist playlist = playlistOf(project);
            for (const QString& warning : project.warnings + playlist.leftOut) {
                printEscaped(stderr, u"warning: "_s + warning);
            }
            std::ranges::move(playlist.entries, std::back_inserter(entries));
        }
        PlayWindow window(std::move(entries));
        if (!recordPath.isEmpty()) {
            window.session().recordTo(recordPath);
        }
        window.show();
        return QApplication::exec();
    } catch (const FormatError& error) {
        return complain(error.message());
    }
}

int render(const QString& path, const QString& output, const ImageOptions& options) {
    if (!output.endsWith(u".png"_s, Qt::CaseInsensitive)) {
        return complain(badImageName());
    }
    try {
        const Level level = loadLevel(path).level;
        Snapshot snapshot;
        PlayerImage(level, openingOf(level), options, snapshot).save(output);
        return 0;
    } catch (const FormatError& error) {
        return complain(error.message());
    }
}

int edit(const QStringList& paths) {
    MainWindow window;
    beforeTermination(window, [&] { window.files().recovery().writeNow(); });
    window.show();
    window.files().openAtStart(paths);
    return QApplication::exec();
}

} // namespace

int main(int argc, char** argv) {
    QCoreApplication::setOrganizationName(u"sightline"_s);
    QCoreApplication::setApplicationName(u"sightline"_s);
    QCoreApplication::setApplicationVersion(QStringLiteral(SIGHTLINE_VERSION));

    QCommandLineParser parser;
    const QCommandLineOption playOption(u"play"_s,
                                        u"Open the play-test window alone, on each FILE in turn."_s);
    const QCommandLineOption renderOption(
        u"render"_s, u"Only draw the player's view of FILE into this PNG file."_s, u"OUT"_s);
    const QCommandLineOption recordOption(
        u"record"_s, u"With --play: add the tester's moves, times and restarts to this file."_s, u"RECORD"_s);
    {
        // Help, the version and bad usage need no display.
        const QCoreApplication console(argc, argv);
        parser.setApplicationDescription(u"A level editor for impossible-geometry puzzles."_s);
        parser.addPositionalArgument(
            u"FILE"_s, u"A project, or a level in any format that Sightline reads."_s, u"[FILE...]"_s);
        parser.addOptions({playOption, recordOption, renderOption});
        parser.addOptions(imageOptions());
        const QCommandLineOption help = parser.addHelpOption();
        const QCommandLineOption version = parser.addVersionOption();
        if (!parser.parse(QCoreApplication::arguments())) {
            return complain(parser.errorText());
        }
        if (parser.isSet(help) || parser.isSet(u"help-all"_s)) {
            parser.showHelp();
        }
        if (parser.isSet(version)) {
            parser.showVersion();
        }
    }
    const QStringList paths = parser.positionalArguments();
    if (parser.isSet(playOption) && paths.isEmpty()) {
        return complain(u"--play needs a FILE."_s);
    }
    if (parser.isSet(recordOption) && (!parser.isSet(playOption) || parser.value(recordOption).isEmpty())) {
        return complain(u"--record needs --play, and the name of a file."_s);
    }

    const std::optional<ImageOptions> image = imageOptionsOf(parser);
    if (!image || (parser.isSet(renderOption) && (paths.size() != 1 || parser.isSet(playOption)))) {
        return complain(image ? u"--render takes one FILE, and does not go with --play."_s : badImageSize());
    }

    prepareGraphics();
    const QApplication application(argc, argv);
    QApplication::setApplicationDisplayName(u"Sightline"_s);
    QApplication::setDesktopFileName(u"sightline"_s);
    QApplication::setWindowIcon(themedIcon(u"sightline"_s));
    Theme::instance();
    if (parser.isSet(renderOption)) {
        return render(paths.front(), parser.value(renderOption), *image);
    }
    return parser.isSet(playOption) ? play(paths, parser.value(recordOption)) : edit(paths);
}
