#pragma once

#include "base/Supervisor.h"

#include <QFutureWatcher>
#include <QThreadPool>

#include <memory>

namespace faultline {

/// Runs one piece of work at a time off the GUI thread. Starting another, or destroying this, cancels the one
/// under way and drops its result.
class BackgroundJob : public QObject
{
    Q_OBJECT

public:
    static constexpr int fullProgress = 1000;

    using Delivery = std::function<void()>;
    /// Lets work hand over an early result: what it is given runs on the job's thread, unless the job is cancelled.
    using Post = std::function<void(Delivery)>;

    using QObject::QObject;
    ~BackgroundJob() override;

    /// Calls @p work with a Supervisor, and a Post if it takes one, on another thread; then @p deliver with its result
    /// on this one. @p work can outlive the job, so it must own all that it uses.
    template <typename Work, typename Deliver>
    void start(Work work, Deliver deliver)
    {
        run([work = std::move(work), deliver = std::move(deliver)](const Supervisor &supervisor,
                                                                   [[maybe_unused]] const Post &post) -> Delivery {
            const auto deliveryOf = [&deliver]<typename Value>(Value value) -> Delivery {
                return [deliver, result = std::make_shared<Value>(std::move(value))] { deliver(std::move(*result)); };
            };
            if constexpr (std::invocable<const Work &, const Supervisor &, const Post &>) {
                return deliveryOf(work(supervisor, post));
            } else {
                return deliveryOf(work(supervisor));
            }
        });
    }

    /// Where all jobs run. It is not the global pool, for which Qt waits while it paints.
    static QThreadPool &pool();

    void cancel();
    bool isRunning() const { return m_watcher != nullptr; }

Q_SIGNALS:
    void runningChanged(bool running);
    /// From 0 to fullProgress.
    void progressChanged(int progress);

private:
    void run(const std::function<Delivery(const Supervisor &, const Post &)> &work);
    void abandon();

    QFutureWatcher<Delivery> *m_watcher = nullptr;
};

/// Drops @p value on another thread, since freeing a large one takes long enough to be felt.
void releaseInBackground(std::shared_ptr<const void> value);

} // namespace faultline
