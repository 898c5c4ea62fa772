#include "cli/CommandLine.h"
#include "meshfile/MeshReaderProcess.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    // Qt 6.8 would warn of a locale such as "C", which scripts often set, as it switches to UTF-8.
    qInstallMessageHandler(
        [](QtMsgType /*type*/, const QMessageLogContext& /*context*/, const QString& /*text*/) {});
    const QCoreApplication application(argc, argv);
    qInstallMessageHandler(nullptr);
    QCoreApplication::setApplicationName("sightline-cli");
    QCoreApplication::setApplicationVersion(SIGHTLINE_VERSION);
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == sightline::meshReaderArgument) {
        return sightline::serveAsMeshReader(arguments.value(2));
    }
    return static_cast<int>(sightline::cli::runCommandLine(QCoreApplication::arguments()));
}
