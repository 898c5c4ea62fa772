#pragma once

#include "ponderguy/Object.h"

#include <QString>

#include <functional>
#include <map>
#include <set>

namespace sightline::ponderguy {

/// Turns objects, one at a time, into the pieces of a level. What it cannot take, it refuses with a
/// `FormatError` that has no place yet. Planes are not its business.
class LevelBuilder {
public:
    using Warn = std::function<void(const QString& cause)>;

    /// Pieces get their ids in `finish()`, once all names are known.
    LevelBuilder(Level& level, Warn warn);

    /// `index` is the object's position in `objects`.
    void addObject(const Object& object, std::size_t index);
    void addMirror(const Object& object);

    /// An entry of `appendObjects`. These must come in the order of play, after the objects.
    void edit(Stage& stage, Verb verb, const Object& object);

    void finish();

private:
    /// A piece as the game has it after the edits so far.
    struct Subject {
        BodyIndex piece = 0;
        Cell pos;
        Range range;
    };

    Piece& addPiece(const Object& object, std::size_t index);
    void addToGround(const Object& cube);
    Piece& addEmptyPiece(std::string wantedId, bool isOwnName);
    void fill(Piece& piece, const CellBox& box, MaterialIndex material);
    void fillDrawbox(Piece& piece, const Object& object, MaterialIndex material);
    void fillRotator(Piece& piece, const Object& object, MaterialIndex material);
    Change changeOf(Subject& subject, const Object& object);
    Slide slideOf(const Range& range, Cell pos) const;
    MaterialIndex materialOf(Color color);

    Level& level_;
    Warn warn_;
    std::map<std::string, Subject> subjects_; ///< The named objects that are in the game.
    std::set<Handle> namedBodies_;
    std::map<std::uint32_t, MaterialIndex> materials_; ///< By colour.
    std::optional<BodyIndex> ground_;
    std::size_t cellCount_ = 0;
    std::size_t nextIndex_ = 0; ///< Added objects are numbered on from the last of `objects`.
};

} // namespace sightline::ponderguy
