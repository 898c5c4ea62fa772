#include "solving/LiveSolver.h"

#include "solver/Solver.h"

namespace sightline {
namespace {

constexpr std::chrono::seconds thinkingTime{10};

} // namespace

LiveSolver::LiveSolver(Document& document) : document_(document) {
    worker_.setMaxThreadCount(1);
    worker_.setThreadPriority(QThread::LowPriority);
    connect(&document, &Document::levelChanged, this, &LiveSolver::restart);
    restart();
}

LiveSolver::~LiveSolver() {
    search_.request_stop();
    worker_.clear();
    worker_.waitForDone();
}

void LiveSolver::restart() {
    std::exchange(search_, {}).request_stop();
    worker_.clear();
    answer_.reset();
    worker_.start([this, level = document_.level(), stop = search_.get_token()] {
        const auto deliver = [this, stop, answer = solve(level, Budget::lasting(thinkingTime, stop))] {
            if (!stop.stop_requested()) {
                answer_ = answer;
                emit changed();
            }
        };
        QMetaObject::invokeMethod(this, deliver, Qt::QueuedConnection);
    });
    emit changed();
}

} // namespace sightline
