#pragma once

#include <algorithm>
#include <exception>
#include <functional>
#include <stop_token>

namespace sightline {

/// Thrown out of work that was asked to stop.
struct Cancelled : std::exception {};

/// How long work says how far it has got, and learns that it is to stop. By default, nobody listens.
struct Progress {
    std::function<void(double share)> onReport;
    std::stop_token stop;

    /// `share` goes from 0 to 1. Throws `Cancelled`.
    void report(double share) const {
        if (stop.stop_requested()) {
            throw Cancelled();
        }
        if (onReport) {
            onReport(share);
        }
    }
    template <typename Count>
    void report(Count done, Count all) const {
        report(all > 0 ? static_cast<double>(done) / static_cast<double>(all) : 0);
    }

    /// For the next `count` of `all` things, which it adds to `done`.
    Progress next(std::size_t count, std::size_t& done, std::size_t all) const {
        const auto shareOf = [&](std::size_t some) {
            return std::min(1.0,
                            static_cast<double>(some) / static_cast<double>(std::max<std::size_t>(all, 1)));
        };
        done += count;
        return part(shareOf(done - count), shareOf(done));
    }

    /// For a step that makes up that stretch of the whole.
    Progress part(double from, double to) const {
        return {[whole = *this, from, to](double share) { whole.report(from + share * (to - from)); }, stop};
    }
};

} // namespace sightline
