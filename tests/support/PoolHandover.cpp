// Debian's Qt is not built with the thread sanitizer, which so can't see that starting a task comes before running
// it. The linker puts this between the two.

#include <QThreadPool>

#include <atomic>
#include <memory>

namespace {

class Handover : public QRunnable
{
public:
    explicit Handover(QRunnable *task) { m_task.store(task, std::memory_order_release); }

    void run() override
    {
        QRunnable *task = m_task.load(std::memory_order_acquire);
        const std::unique_ptr<QRunnable> owner(task->autoDelete() ? task : nullptr);
        task->run();
    }

private:
    std::atomic<QRunnable *> m_task;
};

} // namespace

// NOLINTBEGIN(misc-use-internal-linkage): the linker finds them by these names
void startInQt(QThreadPool *pool, QRunnable *task, int priority) asm("__real__ZN11QThreadPool5startEP9QRunnablei");
void startVisibly(QThreadPool *pool, QRunnable *task, int priority) asm("__wrap__ZN11QThreadPool5startEP9QRunnablei");

void startVisibly(QThreadPool *pool, QRunnable *task, int priority)
{
    startInQt(pool, new Handover(task), priority);
}
// NOLINTEND(misc-use-internal-linkage)
