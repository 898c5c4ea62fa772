#pragma once

#include "project/LevelSummary.h"
#include "projects/OpenProject.h"
#include "solving/SolverLimits.h"

#include <QDateTime>
#include <QImage>
#include <QThreadPool>

namespace sightline {

/// Reads, draws and checks the open project's levels in the background, and again as they change. An open
/// level counts with its unsaved edits.
class ProjectSurvey : public QObject {
    Q_OBJECT

public:
    static constexpr QSize pictureSize{64, 48};

    struct Finding {
        std::optional<LevelSummary> summary; ///< None until the first look.
        bool isFinal = false;
        QImage picture;
        Level definitions; ///< The level without its pieces: all that it can share.
    };

    ProjectSurvey(OpenProject& project, Workspace& workspace);
    ~ProjectSurvey() override;

    /// The project must list it.
    const Finding& findingOf(const QString& listed) const { return entries_.at(listed).finding; }
    /// In the project's order. One that is not known yet needs nothing.
    std::vector<LevelSummary> summaries() const;
    bool isChecking() const;

signals:
    /// The list, or what is known of it. Findings that come close together are told as one.
    void changed();

private:
    /// What a look is of.
    struct Subject {
        QDateTime time;
        qint64 size = -1;
        std::optional<Level> unsaved;

        friend bool operator==(const Subject&, const Subject&) = default;
    };

    struct Entry {
        std::optional<Subject> subject;
        QStringList levels; ///< The project's at the time, sorted.
        Finding finding;
        std::stop_source looking;
    };

    /// A short look at every level comes first, so that one hard level holds up no other.
    enum class Depth : std::uint8_t { Full, Glance };

    void followProject();
    void lookAtChanges();
    void lookAt(const QString& listed, Depth depth);
    void take(const QString& listed, const Finding& finding);

    OpenProject& project_;
    std::map<QString, Entry> entries_;
    SolverLimits limits_;
    QTimer afterEdits_;
    QTimer telling_;
    QThreadPool pool_;
};

} // namespace sightline
