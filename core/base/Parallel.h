#pragma once

#include <QThread>

#include <atomic>
#include <functional>
#include <vector>

namespace faultline {

/// Calls @p work on this thread and on @p threads - 1 new ones, and waits for all. No pool is used, so a quick job
/// never waits for a slow one.
void runOnThreads(int threads, const std::function<void()> &work);

/// Calls @p work for each of @p items, on all cores.
template <typename T>
void forEachInParallel(const std::vector<T> &items, const auto &work)
{
    std::atomic<std::size_t> next = 0;
    runOnThreads(static_cast<int>(std::min<std::size_t>(items.size(), QThread::idealThreadCount())), [&] {
        for (std::size_t index = next++; index < items.size(); index = next++) {
            work(items[index]);
        }
    });
}

} // namespace faultline
