#pragma once

#include "level/BlockChunk.h"
#include "level/CopyOnWrite.h"

#include <map>
#include <utility>

namespace sightline {

/// One storey of a sparse tree whose leaves are chunks. Each child is a cube of 2^`shift` chunks a side.
/// Copies share their children, and every node knows its bounds, so that a question visits only what concerns
/// it.
template <typename Child, int shift>
class ChunkTree {
public:
    bool empty() const { return children_.empty(); }
    /// Of the filled cells. It must not be empty.
    const CellBox& bounds() const { return bounds_; }

    const BlockChunk* find(ChunkKey key) const {
        const auto found = children_.find(slotOf(key));
        if constexpr (holdsChunks) {
            return found == children_.end() ? nullptr : &*found->second;
        } else {
            return found == children_.end() ? nullptr : found->second->find(key);
        }
    }

    /// Calls `change(BlockChunk&)`. The chunk is made if it is missing, and dropped if it is left empty.
    template <typename Change>
    void edit(ChunkKey key, Change&& change) {
        const auto [entry, isNew] = children_.try_emplace(slotOf(key));
        Child& child = entry->second.edit();
        const CellBox before = isNew ? CellBox{} : child.bounds();
        if constexpr (holdsChunks) {
            change(child);
        } else {
            child.edit(key, change);
        }

        if (child.empty()) {
            children_.erase(entry);
        } else if (const CellBox after = child.bounds(); isNew || after.united(before) == after) {
            bounds_ = children_.size() == 1 ? after : bounds_.united(after);
            return;
        }
        for (bool isFirst = true; const auto& [slot, other] : children_) {
            bounds_ = std::exchange(isFirst, false) ? other->bounds() : bounds_.united(other->bounds());
        }
    }

    /// Calls `visit(ChunkKey, const BlockChunk&)` for each chunk whose bounds, and those of the nodes above
    /// it, are `wanted`.
    template <typename Wanted, typename Visitor>
    void forEachChunk(Wanted&& wanted, Visitor&& visit) const {
        for (const auto& [slot, child] : children_) {
            if (!wanted(child->bounds())) {
                continue;
            }
            if constexpr (holdsChunks) {
                visit(slot, *child);
            } else {
                child->forEachChunk(wanted, visit);
            }
        }
    }

    /// Adds the chunks whose content differs from `other`'s. Skips what the two still share.
    void addDifferences(const ChunkTree& other, std::vector<ChunkKey>& keys) const {
        const CopyOnWrite<Child> missing;
        const auto compare = [&](ChunkKey slot, const CopyOnWrite<Child>& mine,
                                 const CopyOnWrite<Child>& theirs) {
            if constexpr (holdsChunks) {
                if (mine != theirs) {
                    keys.push_back(slot);
                }
            } else if (!mine.sharesWith(theirs)) {
                mine->addDifferences(*theirs, keys);
            }
        };
        for (const auto& [slot, child] : children_) {
            const auto twin = other.children_.find(slot);
            compare(slot, child, twin == other.children_.end() ? missing : twin->second);
        }
        for (const auto& [slot, child] : other.children_) {
            if (!children_.contains(slot)) {
                compare(slot, missing, child);
            }
        }
    }

    friend bool operator==(const ChunkTree& a, const ChunkTree& b) { return a.children_ == b.children_; }

private:
    static constexpr bool holdsChunks = shift == 0;

    static ChunkKey slotOf(ChunkKey key) { return {key.x >> shift, key.y >> shift, key.z >> shift}; }

    std::map<ChunkKey, CopyOnWrite<Child>> children_;
    CellBox bounds_;
};

} // namespace sightline
