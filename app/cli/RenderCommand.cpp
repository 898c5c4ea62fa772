#include "ImageOptions.h"
#include "cli/Command.h"
#include "cli/Console.h"

#include <QDir>
#include <QProcess>
#include <QStandardPaths>

namespace sightline::cli {
namespace {

ExitCode render(const QCommandLineParser& arguments) {
    const std::optional<ImageOptions> options = imageOptionsOf(arguments);
    if (!options) {
        throw UsageError(badImageSize());
    }
    if (!arguments.positionalArguments().at(1).endsWith(".png", Qt::CaseInsensitive)) {
        throw UsageError(badImageName());
    }
    const QString input = arguments.positionalArguments().at(0);
    loadAndWarn(input); // A bad file is named as by any other command, and needs no display for that.

    QStringList command{QDir(QCoreApplication::applicationDirPath()).filePath("sightline"),
                        "--render",
                        QDir().absoluteFilePath(arguments.positionalArguments().at(1)),
                        "--size",
                        QString("%1x%2").arg(options->size.width()).arg(options->size.height()),
                        QDir().absoluteFilePath(input)};
    if (options->isTransparent) {
        command << "--transparent";
    }
#ifdef Q_OS_LINUX
    if (qEnvironmentVariableIsEmpty("DISPLAY") && qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")) {
        if (QStandardPaths::findExecutable("xvfb-run").isEmpty()) {
            throw std::runtime_error(
                "there is no display to draw on; install xvfb-run (Debian's package xvfb)");
        }
        command = QStringList{"xvfb-run", "--auto-servernum"} + command;
    }
#endif
    QProcess drawing;
    drawing.setProcessChannelMode(QProcess::MergedChannels);
    drawing.start(command.first(), command.sliced(1));
    if (drawing.waitForFinished(-1) && drawing.exitStatus() == QProcess::NormalExit &&
        drawing.exitCode() == 0) {
        return ExitCode::Done;
    }
    const QStringList lines = QString::fromUtf8(drawing.readAll()).split('\n', Qt::SkipEmptyParts);
    if (drawing.exitCode() == static_cast<int>(ExitCode::Failed) && !lines.isEmpty()) {
        printNote(lines.last());
    } else {
        printError("sightline could not draw the picture: " +
                   (lines.isEmpty() ? drawing.errorString() : lines.join("; ")));
    }
    return ExitCode::Failed;
}

} // namespace

Command renderCommand() {
    return {.name = "render",
            .summary = "Draw the player's view into a PNG file.",
            .operands = {"FILE", "OUT.png"},
            .options = imageOptions(),
            .run = render};
}

} // namespace sightline::cli
