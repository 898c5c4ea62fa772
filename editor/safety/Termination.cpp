#include "safety/Termination.h"

#include <QSocketNotifier>

#include <array>
#include <csignal>
#ifdef Q_OS_UNIX
#include <unistd.h>
#endif

namespace sightline {

#ifdef Q_OS_UNIX

namespace {

/// A handler may do little more than write to a pipe.
std::array<int, 2> pipeEnds{};

extern "C" void passOn(int number) {
    [[maybe_unused]] const auto written = write(pipeEnds[1], &number, sizeof number);
}

} // namespace

void beforeTermination(QObject& context, std::function<void()> lastWords) {
    if (pipe(pipeEnds.data()) != 0) {
        return;
    }
    const auto* notifier = new QSocketNotifier(pipeEnds[0], QSocketNotifier::Read, &context);
    QObject::connect(notifier, &QSocketNotifier::activated, &context, [lastWords = std::move(lastWords)] {
        int number = SIGTERM;
        [[maybe_unused]] const auto got = read(pipeEnds[0], &number, sizeof number);
        lastWords();
        std::signal(number, SIG_DFL);
        std::raise(number);
    });
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        if (std::signal(number, passOn) == SIG_IGN) { // As under nohup.
            std::signal(number, SIG_IGN);
        }
    }
}

#else

void beforeTermination(QObject& /*context*/, std::function<void()> /*lastWords*/) {}

#endif

} // namespace sightline
