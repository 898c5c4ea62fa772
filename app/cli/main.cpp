#include "cli/CommandLine.h"
#include "meshfile/MeshReaderProcess.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    // A build server often has no locale, of which Qt 6.8 would warn.
    if (qEnvironmentVariableIsEmpty("LANG")) {
        qputenv("LANG", "C.UTF-8");
    }
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("sightline-cli");
    QCoreApplication::setApplicationVersion(SIGHTLINE_VERSION);
    if (const QStringList arguments = QCoreApplication::arguments();
        arguments.value(1) == sightline::meshReaderArgument) {
        return sightline::serveAsMeshReader(arguments.value(2));
    }
    return static_cast<int>(sightline::cli::runCommandLine(QCoreApplication::arguments()));
}
