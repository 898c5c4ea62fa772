#pragma once

#include "solver/Budget.h"

#include <exception>

namespace sightline {

/// Unwinds a search whose budget has run out.
class OutOfBudget : public std::exception {};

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

private:
    const Budget& budget_;
    std::uint64_t spent_ = 0;
    std::uint64_t nextLook_ = 0;
};

} // namespace sightline
