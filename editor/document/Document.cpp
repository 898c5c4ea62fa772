#include "document/Document.h"

#include "document/EditRemarks.h"
#include "edit/BodyEdits.h"
#include "edit/EmptiedMovers.h"
#include "edit/HandleMatching.h"
#include "prefabs/CompleteEdit.h"

#include <QFileInfo>

#include "widgets/Words.h"
#include <utility>

namespace sightline {
namespace {

bool isUntouched(const Level& before, const Level& after, Handle body) {
    const auto same = [](const auto* was, const auto* is) {
        if (was == nullptr || is == nullptr) {
            return was == nullptr;
        }
        auto dismissing = *was; // A lock does not keep it from being grouped, or its warnings dismissed.
        dismissing.dismissed = is->dismissed;
        dismissing.group = is->group;
        return dismissing == *is;
    };
    return same(before.findPiece(body), after.findPiece(body)) &&
           same(before.findMirror(body), after.findMirror(body));
}

} // namespace

/// The one undo command: two snapshots, which share all that the edit left alone.
class Document::Step : public QUndoCommand {
public:
    Step(Document& document, const QString& name, Draft after, QString mergeKey)
        : QUndoCommand(name),
          document_(document),
          before_(document.committed_),
          after_(std::move(after)),
          mergeKey_(std::move(mergeKey)) {}

    void undo() override { document_.restore(before_); }
    void redo() override { document_.restore(after_); }
    int id() const override { return mergeKey_.isEmpty() ? -1 : 0; }

    bool mergeWith(const QUndoCommand* other) override {
        const auto& next = static_cast<const Step&>(*other);
        if (next.mergeKey_ != mergeKey_ || next.before_.selection != after_.selection) {
            return false;
        }
        after_ = next.after_;
        setObsolete(after_.level == before_.level);
        return true;
    }

private:
    Document& document_;
    Draft before_;
    Draft after_;
    QString mergeKey_;
};

Document::Document(Level level, QString path, const Format* format)
    : committed_{std::move(level), {}},
      shown_(committed_),
      path_(std::move(path)),
      format_(format),
      firstName_(shown_.level.name.empty() ? tr("Untitled")
                                           : QString::fromStdString(shown_.level.name).simplified()) {
    connect(&history_, &QUndoStack::cleanChanged, this, &Document::fileChanged);
    connect(&history_, &QUndoStack::indexChanged, this, &Document::historyMoved);
    connect(&work_, &SerialWork::jobEnded, this, [this] {
        if (pending_ && endsWithin(pending_->result)) {
            finishEdit();
        }
    });
}

Document::~Document() {
    history_.disconnect(this); // It would signal while it clears itself.
}

void Document::select(Selection selection) {
    finishEdit();
    committed_.selection = selection;
    if (shown_.selection != selection) {
        shown_.selection = std::move(selection);
        emit selectionChanged();
    }
}

Draft Document::edited(const Draft& from, const Edit& edit) const {
    Draft draft = from;
    edit(draft);
    completeEdit(from.level, draft.level);
    for (const Handle body : locked_) {
        if (!isUntouched(from.level, draft.level, body)) {
            const QString name = QString::fromStdString(from.level.body(*from.level.find(body)).id);
            throw EditRefused(tr("\"%1\" is locked").arg(name).toStdString());
        }
    }
    if (guard_) {
        guard_(draft.level);
    }
    draft.selection.follow(from.level, draft.level);
    return draft;
}

bool Document::apply(const QString& name, const Edit& edit, const QString& mergeKey) {
    finishEdit();
    return recordOrRefuse(name, [&] { return edited(committed_, edit); }, mergeKey);
}

void Document::applyInBackground(const QString& name, Edit edit, std::size_t cells,
                                 std::function<void(bool)> then) {
    finishEdit();
    if (cells <= mostCellsAtOnce || guard_) {
        if (const bool isMade = apply(name, edit); then) {
            then(isMade);
        }
        return;
    }
    pending_ = {name, work_.add([this, edit = std::move(edit)] { return edited(committed_, edit); }),
                std::move(then)};
    if (endsWithin(pending_->result, SerialWork::patience)) {
        finishEdit();
    } else {
        emit editingChanged();
    }
}

void Document::finishEdit() {
    if (const std::optional<PendingEdit> edit = std::exchange(pending_, std::nullopt)) {
        if (const bool isMade = recordOrRefuse(edit->name, [&] { return edit->result.get(); }, {});
            edit->then) {
            edit->then(isMade);
        }
        emit editingChanged();
    }
}

void Document::awaitEdit() const {
    if (pending_) {
        pending_->result.wait();
    }
}

void Document::setGuard(std::function<void(const Level&)> guard) {
    awaitEdit();
    guard_ = std::move(guard);
}

bool Document::recordOrRefuse(const QString& name, const std::function<Draft()>& make,
                              const QString& mergeKey) {
    try {
        recordEdit(name, make(), mergeKey);
        return true;
    } catch (const EditRefused& refusal) {
        emit refused(sentenceOf(refusal));
        return false;
    }
}

QString Document::objectionTo(const Edit& edit) const {
    try {
        edited(committed_, edit);
        return {};
    } catch (const EditRefused& refusal) {
        return sentenceOf(refusal);
    }
}

void Document::replace(const QString& name, Level level) {
    finishEdit();
    Draft draft{withHandlesOf(committed_.level, std::move(level)), committed_.selection};
    draft.selection.follow(committed_.level, draft.level);
    record(name, std::move(draft), {});
}

QString Document::preview(const Edit& edit) {
    return previewFrom(shown_, edit);
}

QString Document::previewInstead(const Edit& edit) {
    return previewFrom(committed_, edit);
}

QString Document::previewFrom(const Draft& from, const Edit& edit) {
    finishEdit();
    try {
        show(edited(from, edit));
        return {};
    } catch (const EditRefused& refusal) {
        return sentenceOf(refusal);
    }
}

void Document::commitPreview(const QString& name) {
    finishEdit();
    recordEdit(name, shown_, {});
}

void Document::cancelPreview() {
    finishEdit();
    show(committed_);
}

void Document::recordEdit(const QString& name, Draft after, const QString& mergeKey) {
    // Only now, since a stroke counts on its pieces staying where they are in the list.
    QString remark;
    for (const Handle mover : emptiedMovers(committed_.level, after.level)) {
        if (!after.level.find(mover)) {
            continue; // It went with its like in another instance.
        }
        const QString id = QString::fromStdString(after.level.body(mover).id);
        try {
            after = edited(after, [mover](Draft& draft) { removeBody(draft.level, mover); });
            remark += tr("“%1” has no block left, and is removed. ").arg(id);
        } catch (const EditRefused& refusal) {
            remark += tr("“%1” has no block left, but stays. %2 ").arg(id, sentenceOf(refusal));
        }
    }
    remark = (remark + remarkOnEdit(committed_.level, after.level)).trimmed();
    record(name, std::move(after), mergeKey);
    if (!remark.isEmpty()) {
        emit remarked(remark);
    }
}

void Document::record(const QString& name, Draft after, const QString& mergeKey) {
    if (after.level == committed_.level) {
        restore(after);
        emit historyMoved();
    } else {
        history_.push(new Step(*this, name, std::move(after), mergeKey));
    }
}

void Document::restore(const Draft& draft) {
    if (pending_) { // The history was moved out of turn, and the edit no longer follows from it.
        awaitEdit();
        const QString name = std::exchange(pending_, std::nullopt)->name;
        emit refused(tr("“%1” was cancelled.").arg(name));
        emit editingChanged();
    }
    // The handle of a body that has gone may be given out again, and must not bring its aids along.
    const auto isGone = [&](Handle body) { return !draft.level.find(body); };
    const bool aidsWent = std::erase_if(hidden_, isGone) + std::erase_if(locked_, isGone) > 0;
    bool ownersChanged = false;
    for (TypedExtras& typed : typedExtras_) {
        ownersChanged = typed.follow(draft.level) || ownersChanged;
    }
    committed_ = draft;
    show(draft);
    if (ownersChanged) {
        emit typedExtrasChanged();
    }
    if (aidsWent) {
        emit aidsChanged();
    }
}

void Document::show(Draft draft) {
    const Draft before = std::exchange(shown_, std::move(draft));
    if (const LevelDiff diff = LevelDiff::between(before.level, shown_.level); !diff.empty()) {
        emit levelChanged(diff);
    }
    if (before.selection != shown_.selection) {
        emit selectionChanged();
    }
}

QString Document::title() const {
    return path_.isEmpty() ? firstName_ : QFileInfo(path_).fileName();
}

void Document::markSaved(QString path, const Format* format, QByteArray digest, const Level& saved) {
    digest_ = std::move(digest);
    saved_ = saved;
    path_ = std::move(path);
    format_ = format;
    hasEdits() ? history_.resetClean() : history_.setClean();
    emit fileChanged();
}

void Document::markUnsaved() {
    saved_.reset();
    history_.resetClean();
}

void Document::setProjectLevels(std::optional<QStringList> levels) {
    if (projectLevels_ != levels) {
        projectLevels_ = std::move(levels);
        emit projectLevelsChanged();
    }
}

void Document::addTypedExtras(const std::optional<Selection>& owner, const QString& text) {
    typedExtras_.insert(typedExtras_.begin(), {text, owner, committed_.level});
    emit typedExtrasChanged();
    emit fileChanged();
}

void Document::dropTypedExtras(const std::optional<Selection>& owner) {
    if (const auto typed = std::ranges::find(typedExtras_, owner, &TypedExtras::owner);
        typed != typedExtras_.end()) {
        typedExtras_.erase(typed);
        emit typedExtrasChanged();
        emit fileChanged();
    }
}

void Document::setHidden(std::set<Handle> bodies) {
    finishEdit();
    hidden_ = std::move(bodies);
    emit aidsChanged();
}

void Document::setLocked(std::set<Handle> bodies) {
    finishEdit();
    locked_ = std::move(bodies);
    emit aidsChanged();
}

} // namespace sightline
