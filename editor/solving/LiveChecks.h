#pragma once

#include "checks/Checks.h"
#include "solving/BackgroundTask.h"
#include "solving/LiveSolver.h"
#include "study/Reach.h"

namespace sightline {

/// Checks a document after every edit, off the UI thread: at once for what needs no search, and for the rest
/// when the solver is done.
class LiveChecks : public QObject {
    Q_OBJECT

public:
    enum class Progress : std::uint8_t { Checking, Paused, Done };

    LiveChecks(Document& document, LiveSolver& solver);

    /// What is known so far, and always for a level that plays like the one that stands.
    const CheckReport& report() const { return report_; }
    Progress progress() const { return progress_; }
    /// Of the failed stage, once that is known.
    const std::shared_ptr<const Reach>& reach() const { return reach_; }

signals:
    void changed();

private:
    bool isBehindTheSolver() const;
    void followSolver();
    void start(bool searches, bool keepsReport);

    Document& document_;
    LiveSolver& solver_;
    Level level_;
    Answer answer_; ///< What the checks were last given.
    LiveSolver::Activity activity_ = LiveSolver::Activity::Searching;
    CheckReport report_;
    std::shared_ptr<const Reach> reach_;
    std::shared_ptr<const Reach> spent_; ///< The next task frees it, which takes a while for a big one.
    Progress progress_ = Progress::Checking;
    BackgroundTask task_;
};

} // namespace sightline
