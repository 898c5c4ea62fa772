#pragma once

#include "document/Document.h"
#include "document/Vista.h"
#include "rules/PlayState.h"

namespace sightline {

/// The stage and the pose in which the editor shows a document, and where the walker gets in them.
class Staging : public QObject {
    Q_OBJECT

public:
    using Pose = std::map<Handle, Place>;

    /// A vista of the level's opening saves it the time of making one.
    explicit Staging(Document& document, Vista vista = {});

    StageIndex stage() const { return stage_; }
    /// Shows the stage, with those movers away from where the stage has them. It is no edit.
    void show(StageIndex stage, Pose tried = {});
    /// The same for a moment of play in the document's level.
    void show(const PlayState& state);
    /// The same for one more mover.
    void tryPlace(Handle mover, Place place);
    const Pose& tried() const { return tried_; }

    const Arrangement& arrangement() const { return vista_.picture.arrangement(); }
    const Placement& placementOf(Handle body) const {
        return arrangement()[vista_.picture.level().find(body).value()];
    }
    /// Without what the designer has hidden.
    Arrangement visibleArrangement() const;

    const Picture& picture() const { return vista_.picture; }
    const FloorMap& floor() const { return vista_.floor; }
    const std::optional<Route>& route() const { return route_; }

signals:
    /// Comes before `changed`, with what `FloorMap::follow` gave.
    void patchesChanged(const std::vector<sightline::PatchKey>& patches);
    void changed();

private:
    void refresh();

    Document& document_;
    StageIndex stage_ = 0;
    Pose tried_;
    Vista vista_;
    std::optional<Route> route_;
};

} // namespace sightline
