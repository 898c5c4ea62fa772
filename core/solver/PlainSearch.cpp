#include "solver/PlainSearch.h"

#include "level/Movers.h"
#include "rules/PlayState.h"

#include <algorithm>
#include <deque>
#include <memory_resource>
#include <unordered_set>

namespace sightline {
namespace {

class PlainSearch {
public:
    PlainSearch(const Level& level, const Budget& budget)
        : level_(level),
          budget_(budget),
          rules_(level),
          picture_(level, openingArrangement(level)),
          movers_(moversOf(level)) {}

    Answer run() {
        arrive({0, picture_.arrangement()}, 0, {});
        for (std::size_t index = 0; index < nodes_.size() && !won_; ++index) {
            if (!expand(index)) {
                return {.verdict = Verdict::Undecided, .lowerBound = nodes_[index].moves + 1};
            }
        }
        if (!won_) {
            return {.verdict = Verdict::Unsolvable, .failedStage = furthest_};
        }
        std::vector<Move> solution;
        for (std::size_t index = nodes_.size() - 1; index != 0; index = nodes_[index].parent) {
            solution.push_back(nodes_[index].move);
        }
        std::ranges::reverse(solution);
        return {Verdict::Solvable, solution, true, solution.size(), std::nullopt};
    }

private:
    /// The stage and each mover's place. All else about a state follows from the stage.
    using Key = std::pmr::u32string;

    struct Node {
        const Key* key = nullptr;
        std::size_t parent = 0;
        std::size_t moves = 0;
        Move move;
    };

    const Key& keyOf(const PlayState& state) {
        scratch_.assign(1, static_cast<char32_t>(state.stage));
        for (const BodyIndex mover : movers_) {
            const auto [offset, turn] = state.arrangement[mover].place;
            for (const int number : {offset.x, offset.y, offset.z * 4 + quartersOf(turn)}) {
                scratch_.push_back(static_cast<char32_t>(number));
            }
        }
        return scratch_;
    }

    PlayState stateOf(const Key& key) const {
        auto next = key.begin();
        PlayState state{*next, openingArrangement(level_, *next)};
        for (const BodyIndex mover : movers_) {
            const auto x = static_cast<int>(*++next);
            const auto y = static_cast<int>(*++next);
            const auto zAndTurn = static_cast<int>(*++next);
            state.arrangement[mover].place = {{x, y, zAndTurn >> 2}, turnOf(zAndTurn)};
        }
        return state;
    }

    void arrive(PlayState state, std::size_t parent, const Move& move) {
        walkOn(picture_, state);
        if (const auto [key, isNew] = seen_.insert(keyOf(state)); isNew) {
            nodes_.push_back({&*key, parent, nodes_.empty() ? 0 : nodes_[parent].moves + 1, move});
            furthest_ = std::max(furthest_, state.stage);
            won_ = state.hasWon(level_);
        }
    }

    /// False if the budget ran out.
    bool expand(std::size_t index) {
        const PlayState from = stateOf(*nodes_[index].key);
        PlayState next = from;
        bool spent = false;
        for (const BodyIndex mover : movers_) {
            rules_.forEachReachablePlace(from.arrangement, mover, [&](Place place) {
                next.arrangement[mover].place = place;
                if (!seen_.contains(keyOf(next))) {
                    arrive(next, index, {from.stage, mover, place});
                }
                spent = !won_ && (budget_.isOver() || bytesUsed() > budget_.memoryBytes);
                return !won_ && !spent;
            });
            if (won_ || spent) {
                break;
            }
            next.arrangement[mover] = from.arrangement[mover];
        }
        return !spent;
    }

    std::size_t bytesUsed() const {
        // The set's node and bucket, and the note that the walk over one mover's places keeps of each.
        constexpr std::size_t bookkeeping = 160;
        return nodes_.size() * (sizeof(Node) + scratch_.size() * sizeof(char32_t) + bookkeeping);
    }

    const Level& level_;
    const Budget& budget_;
    MoveRules rules_;
    Picture picture_;
    std::vector<BodyIndex> movers_;
    std::pmr::monotonic_buffer_resource memory_; ///< Frees millions of keys at once, so a cancel is quick.
    std::pmr::unordered_set<Key> seen_{&memory_};
    std::deque<Node> nodes_;
    Key scratch_;
    StageIndex furthest_ = 0;
    bool won_ = false;
};

} // namespace

Answer searchPlainly(const Level& level, const Budget& budget) {
    return isPlayable(level) ? PlainSearch(level, budget).run() : Answer{.verdict = Verdict::Unsolvable};
}

} // namespace sightline
