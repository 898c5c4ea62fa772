#pragma once

#include "solver/Budget.h"

#include <exception>

namespace sightline {

/// Unwinds a search whose budget has run out.
class OutOfBudget : public std::exception {};

/// The level cannot be laid out in tables, so it is left to the plain search.
class TooBig : public std::exception {};

/// Counts work, so that engines can take turns in the same way on every run, and watches the clock meanwhile.
class Effort {
public:
    explicit Effort(const Budget& budget) : budget_(budget) {}

    const Budget& budget() const { return budget_; }
    std::uint64_t spent() const { return spent_; }

    /// A unit is some nanoseconds. Throws `OutOfBudget`.
    void spend(std::uint64_t units) {
        constexpr std::uint64_t unitsPerLook = 20'000;
        spent_ += units;
        if (spent_ >= nextLook_) {
            nextLook_ = spent_ + unitsPerLook;
            if (budget_.isOver()) {
                throw OutOfBudget();
            }
        }
    }

    /// Counts memory that the tables keep to the end. They may have half of the budget's. Throws `TooBig`.
    void hold(std::size_t bytes) {
        held_ += bytes;
        if (held_ > budget_.memoryBytes / 2) {
            throw TooBig();
        }
    }
    std::size_t memoryLeft() const { return budget_.memoryBytes - held_; }

private:
    const Budget& budget_;
    std::uint64_t spent_ = 0;
    std::uint64_t nextLook_ = 0;
    std::size_t held_ = 0;
};

} // namespace sightline
