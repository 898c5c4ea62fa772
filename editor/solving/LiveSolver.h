#pragma once

#include "document/Document.h"
#include "solver/Answer.h"

#include <QThreadPool>

#include <stop_token>

namespace sightline {

/// Solves a document again after every edit, off the UI thread. The next edit cancels the search.
class LiveSolver : public QObject {
    Q_OBJECT

public:
    explicit LiveSolver(Document& document);
    ~LiveSolver() override;

    /// Always for the level as it stands: none while the search for that runs.
    const std::optional<Answer>& answer() const { return answer_; }

signals:
    void changed();

private:
    void restart();

    Document& document_;
    std::optional<Answer> answer_;
    std::stop_source search_;
    QThreadPool worker_;
};

} // namespace sightline
