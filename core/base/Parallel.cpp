#include "base/Parallel.h"

#include "base/Platform.h"

#include <algorithm>
#include <list>
#include <mutex>

namespace faultline {
namespace {

/// As std::jthread, which can't be given the size of its stack.
class Helper : public QThread
{
public:
    explicit Helper(const std::function<void()> &work)
        : m_work(work)
    {
        setStackSize(platform::threadStackBytes);
    }

    void join()
    {
        wait();
        const std::scoped_lock done(m_working);
    }

protected:
    void run() override
    {
        const std::scoped_lock working(m_working);
        m_work();
    }

private:
    const std::function<void()> &m_work;
    std::mutex m_working; ///< The thread sanitizer can see this, but not wait().
};

} // namespace

void runOnThreads(int threads, const std::function<void()> &work)
{
    std::list<Helper> helpers;
    for (int helper = 1; helper < threads; ++helper) {
        helpers.emplace_back(work).start();
    }
    work();
    std::ranges::for_each(helpers, &Helper::join);
}

} // namespace faultline
