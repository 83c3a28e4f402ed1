#include "common/BackgroundJob.h"

#include "base/Platform.h"

#include <QCoreApplication>
#include <QtConcurrentRun>

namespace faultline {

BackgroundJob::~BackgroundJob()
{
    abandon();
}

QThreadPool &BackgroundJob::pool()
{
    // The application waits for the jobs as it ends, while the statics that they use still exist.
    static QThreadPool *const threads = [] {
        constexpr int maxJobs = 32; // More than the cores, so that a quick job never waits for a slow one.
        auto *made = new QThreadPool(QCoreApplication::instance());
        made->setMaxThreadCount(maxJobs);
        made->setStackSize(platform::threadStackBytes);
        return made;
    }();
    return *threads;
}

void BackgroundJob::cancel()
{
    if (isRunning()) {
        abandon();
        Q_EMIT runningChanged(false);
    }
}

void BackgroundJob::run(const std::function<Delivery(const Supervisor &, const Post &)> &work)
{
    abandon();
    m_watcher = new QFutureWatcher<Delivery>(this);
    connect(m_watcher, &QFutureWatcherBase::progressValueChanged, this, &BackgroundJob::progressChanged);
    connect(m_watcher, &QFutureWatcherBase::resultReadyAt, this, [this](int index) { m_watcher->resultAt(index)(); });
    m_watcher->setFuture(QtConcurrent::run(&pool(), [this, work](QPromise<Delivery> &promise) {
        promise.setProgressRange(0, fullProgress);
        const Supervisor supervisor{
            .cancelled = [&promise] { return promise.isCanceled(); },
            .progress =
                [&promise](qint64 done, qint64 all) {
                    promise.setProgressValue(static_cast<int>(done * fullProgress / std::max<qint64>(all, 1)));
                },
        };
        // The future keeps its results, so each lets go of what it holds once it has run.
        const Post post = [&promise](Delivery delivery) {
            promise.addResult([once = std::make_shared<Delivery>(std::move(delivery))] { std::exchange(*once, {})(); });
        };
        post([this, deliver = work(supervisor, post)] {
            cancel();
            deliver();
        });
    }));
    Q_EMIT runningChanged(true);
}

void BackgroundJob::abandon()
{
    if (QFutureWatcher<Delivery> *watcher = std::exchange(m_watcher, nullptr)) {
        watcher->disconnect(this);
        watcher->cancel();
        watcher->deleteLater();
    }
}

void releaseInBackground(std::shared_ptr<const void> value)
{
    if (value) {
        BackgroundJob::pool().start(QRunnable::create([last = std::move(value)] {}));
    }
}

} // namespace faultline
