#include "level/Level.h"

#include <algorithm>
#include <utility>

namespace sightline {
namespace {

template <typename Bodies>
auto* findIn(Bodies& bodies, Handle handle) {
    const auto found = std::ranges::find(bodies, handle, &Body::handle);
    return found == bodies.end() ? nullptr : &*found;
}

template <typename Predicate>
std::optional<BodyIndex> findBody(const Level& level, Predicate matches) {
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        if (matches(level.body(index))) {
            return index;
        }
    }
    return std::nullopt;
}

Handle unusedHandle(const Level& level) {
    Handle highest{};
    for (BodyIndex index = 0; index < level.bodyCount(); ++index) {
        highest = std::max(highest, level.body(index).handle);
    }
    return Handle{static_cast<std::uint32_t>(highest) + 1};
}

} // namespace

const Body& Level::body(BodyIndex index) const {
    return isPiece(index) ? static_cast<const Body&>(pieces[index]) : mirror(index);
}

Body& Level::body(BodyIndex index) {
    return isPiece(index) ? static_cast<Body&>(pieces[index]) : mirrors[index - pieces.size()];
}

const Rotate* Level::rotateOf(BodyIndex index) const {
    return isPiece(index) && pieces[index].rotate ? &*pieces[index].rotate : nullptr;
}

std::optional<BodyIndex> Level::find(Handle handle) const {
    return findBody(*this, [&](const Body& candidate) { return candidate.handle == handle; });
}

std::optional<BodyIndex> Level::find(std::string_view id) const {
    return findBody(*this, [&](const Body& candidate) { return candidate.id == id; });
}

const Piece* Level::findPiece(Handle handle) const {
    return findIn(pieces, handle);
}

Piece* Level::findPiece(Handle handle) {
    return findIn(pieces, handle);
}

const Mirror* Level::findMirror(Handle handle) const {
    return findIn(mirrors, handle);
}

Mirror* Level::findMirror(Handle handle) {
    return findIn(mirrors, handle);
}

Handle Level::add(Piece piece) {
    piece.handle = unusedHandle(*this);
    return pieces.emplace_back(std::move(piece)).handle;
}

Handle Level::add(Mirror mirror) {
    mirror.handle = unusedHandle(*this);
    return mirrors.emplace_back(std::move(mirror)).handle;
}

std::size_t Level::blockCount() const {
    std::size_t count = 0;
    for (const Piece& piece : pieces) {
        count += piece.blocks.blockCount();
    }
    return count;
}

std::size_t Level::cellCount() const {
    std::size_t count = 0;
    for (const Piece& piece : pieces) {
        count += piece.blocks.cellCount();
    }
    return count;
}

} // namespace sightline
