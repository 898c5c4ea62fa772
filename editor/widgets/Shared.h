#pragma once

#include "grid/Cell.h"

#include <optional>

namespace sightline {

/// What several things have in common in one field. Tell it each one's value.
template <typename Value>
class Shared {
public:
    void add(const Value& value) {
        if (count_++ == 0) {
            first_ = value;
        }
        isShared_ = count_ == 1 || (isShared_ && value == first_);
    }

    /// None if the values differ, or if there was none.
    std::optional<Value> value() const { return isShared_ ? std::optional(first_) : std::nullopt; }

private:
    Value first_{};
    std::size_t count_ = 0;
    bool isShared_ = false;
};

/// The same, for each coordinate apart.
class SharedVector {
public:
    SharedVector() = default;

    template <typename Tag>
    explicit SharedVector(GridVector<Tag> only) {
        add(only);
    }

    template <typename Tag>
    void add(GridVector<Tag> vector) {
        for (const Axis axis : allAxes) {
            coordinates_[static_cast<std::size_t>(axis)].add(vector[axis]);
        }
    }

    std::optional<int> operator[](Axis axis) const {
        return coordinates_[static_cast<std::size_t>(axis)].value();
    }

private:
    std::array<Shared<int>, allAxes.size()> coordinates_;
};

/// The same for an `EnumSet`: the members that all have, and those that any has.
template <typename Set>
class SharedSet {
public:
    void add(Set set) {
        inAll_ = inAll_.value_or(set) & set;
        inAny_ = inAny_ | set;
    }

    Set inAll() const { return inAll_.value_or(Set{}); }
    Set inAny() const { return inAny_; }

private:
    std::optional<Set> inAll_;
    Set inAny_;
};

} // namespace sightline
