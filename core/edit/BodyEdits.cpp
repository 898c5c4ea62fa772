#include "edit/BodyEdits.h"

#include <algorithm>

namespace sightline {
namespace {

Body& bodyOf(Level& level, Handle handle) {
    return level.body(level.find(handle).value());
}

/// Gives the body this way of moving, and strikes from the stages' changes what no longer fits it.
void setMotion(Level& level, Handle handle, const std::optional<Slide>& slide,
               const std::optional<Rotate>& rotate) {
    bodyOf(level, handle).slide = slide;
    if (Piece* piece = level.findPiece(handle)) {
        piece->rotate = rotate;
    }
    for (Stage& stage : level.stages) {
        std::vector<Change> kept;
        for (const Change& change : stage.then) {
            Change fit = change;
            if (change.subject == handle && !slide) {
                fit.slide.reset();
            }
            if (change.subject == handle && change.turn &&
                !(rotate && rotate->turns.contains(*change.turn))) {
                fit.turn.reset();
            }
            if (fit == change || fit != Change{.subject = handle}) {
                kept.push_back(fit);
            }
        }
        stage.then = kept;
    }
}

template <typename Bodies>
void reorder(Bodies& bodies, Handle handle, std::size_t position) {
    if (const auto found = std::ranges::find(bodies, handle, &Body::handle); found != bodies.end()) {
        const auto body = *found;
        bodies.erase(found);
        bodies.insert(bodies.begin() + static_cast<std::ptrdiff_t>(std::min(position, bodies.size())), body);
    }
}

} // namespace

std::string unusedId(const Level& level, const std::string& wanted) {
    const std::size_t hyphen = wanted.find_last_not_of("0123456789");
    const bool isNumbered =
        hyphen != std::string::npos && wanted[hyphen] == '-' && hyphen + 1 < wanted.size();
    const std::string stem = isNumbered ? wanted.substr(0, hyphen) : wanted;
    std::string id = wanted;
    for (int number = 2; level.find(id); ++number) {
        id = stem + "-" + std::to_string(number);
    }
    return id;
}

void renameBody(Level& level, Handle body, const std::string& id) {
    require(validateId(level, id, body));
    bodyOf(level, body).id = id;
}

void removeBody(Level& level, Handle body) {
    const auto isIt = [&](const Body& candidate) { return candidate.handle == body; };
    std::erase_if(level.pieces, isIt);
    std::erase_if(level.mirrors, isIt);
    for (Stage& stage : level.stages) {
        std::erase_if(stage.then, [&](const Change& change) { return change.subject == body; });
    }
}

void reorderBody(Level& level, Handle body, std::size_t position) {
    reorder(level.pieces, body, position);
    reorder(level.mirrors, body, position);
}

void makeFixed(Level& level, Handle body) {
    setMotion(level, body, std::nullopt, std::nullopt);
}

void makeSliding(Level& level, Handle body, const OffsetBox& range) {
    Slide slide = bodyOf(level, body).slide.value_or(Slide{});
    slide.range = range.united({});
    setMotion(level, body, slide, std::nullopt);
}

void makeRotating(Level& level, Handle piece, Rotate rotate) {
    rotate.turns.set(rotate.turn);
    setMotion(level, piece, std::nullopt, rotate);
}

} // namespace sightline
