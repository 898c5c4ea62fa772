#pragma once

#include <memory>

namespace sightline {

/// A value that its copies share until one of them is edited. Copies may live on different threads.
template <typename Value>
class CopyOnWrite {
public:
    const Value& operator*() const {
        static const Value blank{};
        return value_ ? *value_ : blank;
    }

    const Value* operator->() const { return &**this; }

    Value& edit() {
        if (!isOnlyOwner()) {
            value_ = std::make_shared<Value>(**this);
        }
        return *value_;
    }

    /// True if neither has been edited since one was copied from the other.
    bool sharesWith(const CopyOnWrite& other) const { return value_ == other.value_; }

    friend bool operator==(const CopyOnWrite& a, const CopyOnWrite& b) { return a.sharesWith(b) || *a == *b; }

private:
    // use_count() alone orders nothing. Dropping the temporary copy synchronises with the threads
    // that dropped theirs.
    bool isOnlyOwner() const { return std::shared_ptr<Value>(value_).use_count() == 2; }

    std::shared_ptr<Value> value_;
};

} // namespace sightline
