#pragma once

#include "document/SerialWork.h"
#include "document/TypedExtras.h"
#include "edit/Draft.h"
#include "edit/LevelDiff.h"

#include <QObject>
#include <QUndoStack>

#include <functional>

namespace sightline {

class Format;

/// Changes a copy of the document. It may throw `EditRefused`, and then nothing has happened.
using Edit = std::function<void(Draft&)>;

/// One open level, with its selection and history. Nothing but `apply`, `preview` and the undo stack changes
/// it.
class Document : public QObject {
    Q_OBJECT

public:
    /// `path` and `format` say where the level came from, if from a file.
    explicit Document(Level level = {}, QString path = {}, const Format* format = nullptr);
    ~Document() override;

    /// With the preview, while there is one.
    const Level& level() const { return shown_.level; }
    const Selection& selection() const { return shown_.selection; }
    void select(Selection selection);

    /// Makes the edit as one undo step called `name`, unless it changes nothing. Edits that follow each other
    /// with the same `mergeKey` become one step. If it is refused, emits `refused` and gives false.
    bool apply(const QString& name, const Edit& edit, const QString& mergeKey = {});
    /// The same for an edit that may concern that many cells. If they are many, it is made on another thread,
    /// where it may read the document, its shown stage and the brush, but nothing else that it does not own.
    /// Whatever would change those waits for it. `then` hears whether it was made.
    void applyInBackground(const QString& name, Edit edit, std::size_t cells,
                           std::function<void(bool isMade)> then = {});
    /// Whether such an edit is under way. Until it ends, the document is as it was before.
    bool isEditing() const { return pending_.has_value(); }
    /// Waits for it, and records it.
    void finishEdit();
    /// Waits only until it has stopped reading.
    void awaitEdit() const;
    /// Where those edits are made. They may read what earlier jobs there have made.
    SerialWork& work() { return work_; }

    /// Why the edit would be refused; empty if it would not.
    QString objectionTo(const Edit& edit) const;
    /// Puts another version of the level in its place, as one undo step, whatever is locked.
    void replace(const QString& name, Level level);

    /// Shows the edit on top of the earlier previews without recording it, as a drag does. Gives the
    /// objection, if there is one. Any edit or undo cancels a preview.
    QString preview(const Edit& edit);
    /// The same, in place of the earlier previews.
    QString previewInstead(const Edit& edit);
    void commitPreview(const QString& name);
    void cancelPreview();

    /// While there is one, it sees the level after each edit, and may throw `EditRefused`.
    void setGuard(std::function<void(const Level&)> guard);

    QUndoStack& history() { return history_; }
    bool isModified() const { return !history_.isClean() || !typedExtras_.empty(); }
    /// The level without any preview: what a save writes.
    const Level& committedLevel() const { return committed_.level; }

    const QString& path() const { return path_; }
    const Format* format() const { return format_; }
    /// The file's name, or else the name that the level came with, or "Untitled".
    QString title() const;
    /// Of the file's content when it was last read or written. Empty if it never was.
    const QByteArray& digest() const { return digest_; }
    /// `saved` is what the file holds. If the level has been edited since, it stays modified.
    void markSaved(QString path, const Format* format, QByteArray digest, const Level& saved);
    /// The level is not what its file holds, and no undo leads back to that.
    void markUnsaved();
    /// Unlike `isModified`, this stays false when only the file changes.
    bool hasEdits() const { return saved_ != committed_.level; }

    /// The levels of the open project, if this is one of them.
    const std::optional<QStringList>& projectLevels() const { return projectLevels_; }
    void setProjectLevels(std::optional<QStringList> levels);

    /// They count as unsaved work until they are mended or given up. The last typed comes first.
    const std::vector<TypedExtras>& typedExtras() const { return typedExtras_; }
    void addTypedExtras(const std::optional<Selection>& owner, const QString& text);
    /// The first with that owner, if there is one.
    void dropTypedExtras(const std::optional<Selection>& owner);

    /// Hiding and locking are the designer's aids. They are not saved, and change no verdict.
    const std::set<Handle>& hidden() const { return hidden_; }
    const std::set<Handle>& locked() const { return locked_; }
    void setHidden(std::set<Handle> bodies);
    void setLocked(std::set<Handle> bodies);

signals:
    void levelChanged(const sightline::LevelDiff& diff);
    void selectionChanged();
    /// After an edit, an undo or a redo. A drag in progress is then out of date.
    void historyMoved();
    /// An edit has gone on in the background, or has come back.
    void editingChanged();
    void fileChanged();
    void aidsChanged();
    void projectLevelsChanged();
    void typedExtrasChanged();
    void refused(const QString& reason);
    /// After an edit that did more than meets the eye.
    void remarked(const QString& remark);

private:
    class Step;

    struct PendingEdit {
        QString name;
        std::shared_future<Draft> result;
        std::function<void(bool)> then;
    };

    /// `make` may throw `EditRefused`.
    bool recordOrRefuse(const QString& name, const std::function<Draft()>& make, const QString& mergeKey);
    /// Throws `EditRefused`.
    Draft edited(const Draft& from, const Edit& edit) const;
    QString previewFrom(const Draft& from, const Edit& edit);
    void recordEdit(const QString& name, Draft after, const QString& mergeKey);
    void record(const QString& name, Draft after, const QString& mergeKey);
    void restore(const Draft& draft);
    void show(Draft draft);

    Draft committed_;
    Draft shown_;
    QUndoStack history_;
    QString path_;
    const Format* format_;
    QString firstName_;
    QByteArray digest_;
    std::optional<Level> saved_;
    std::optional<QStringList> projectLevels_;
    std::vector<TypedExtras> typedExtras_;
    std::set<Handle> hidden_;
    std::set<Handle> locked_;
    std::function<void(const Level&)> guard_;
    std::optional<PendingEdit> pending_;
    SerialWork work_; ///< Last, since its jobs read the rest.
};

} // namespace sightline
