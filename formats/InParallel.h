#pragma once

#include "Progress.h"

#include <QScopeGuard>
#include <QThreadPool>
#include <future>

namespace sightline {

/// Calls `work(index)` for each index below `count`, on that many threads, and `take(index, result)` for each
/// on this one, in order. What either throws passes on, once the work under way has ended.
void inParallel(std::size_t count, const auto& work, const auto& take, const Progress& progress = {},
                int threads = QThread::idealThreadCount()) {
    using Result = decltype(work(count));
    // Unlike Qt's futures, these keep an exception's type, and let go of a result once it is taken.
    std::vector<std::future<Result>> results;
    results.reserve(count);
    QThreadPool pool;
    pool.setMaxThreadCount(threads);
    const auto dropTheRest = qScopeGuard([&] { pool.clear(); });
    for (std::size_t index = 0; index < count; ++index) {
        const auto task =
            std::make_shared<std::packaged_task<Result()>>([&work, index] { return work(index); });
        results.push_back(task->get_future());
        pool.start([task] { (*task)(); });
    }
    for (std::size_t index = 0; index < count; ++index) {
        progress.report(index, count);
        take(index, results[index].get());
    }
}

} // namespace sightline
