#include "cli/CommandLine.h"

#include <QCoreApplication>

int main(int argc, char* argv[]) {
    const QCoreApplication application(argc, argv);
    QCoreApplication::setApplicationName("sightline-cli");
    QCoreApplication::setApplicationVersion(SIGHTLINE_VERSION);
    return static_cast<int>(sightline::cli::runCommandLine(QCoreApplication::arguments()));
}
