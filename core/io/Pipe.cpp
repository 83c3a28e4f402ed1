#include "io/Pipe.h"

#include "base/Platform.h"

#include <QCoreApplication>
#include <QFile>

#include <atomic>
#include <condition_variable>
#include <thread>

namespace faultline {
namespace {

constexpr std::size_t pipeReadBytes = std::size_t{256} << 10;

std::atomic<int> &standardInputReaders()
{
    static std::atomic<int> count;
    return count;
}

} // namespace

struct Pipe::State
{
    Content content() const { return {spool.bytes(), ended, failure}; }

    void add(const Result<std::string_view> &piece)
    {
        const std::scoped_lock lock(mutex);
        if (ended) {
            return;
        }
        if (const Result<void> kept = piece.and_then([this](std::string_view data) { return spool.append(data); });
            !kept) {
            failure = kept.error().message;
        }
        ended = failure || piece->empty();
        changed.notify_all();
    }

    std::mutex mutex;
    std::condition_variable changed;
    Spool spool;
    bool ended = false;
    std::optional<QString> failure;
};

Pipe::Pipe(const QString &path, const QString &name)
    : m_state(std::make_shared<State>())
{
    standardInputReaders() += path == u"-" ? 1 : 0;
    std::thread(&Pipe::pump, std::weak_ptr(m_state), path, name).detach();
}

void Pipe::pump(const std::weak_ptr<State> &owner, const QString &path, const QString &name)
{
    constexpr auto mode = QIODevice::ReadOnly | QIODevice::Unbuffered;
    constexpr int standardInput = 0;
    QFile file(path);
    // Opening a named pipe waits for its writer.
    const bool opened = path == u"-" ? file.open(standardInput, mode) : file.open(mode);
    std::vector<char> buffer(pipeReadBytes);
    for (bool more = true; more;) {
        Result<std::string_view> piece = opened ? platform::readSome(file, buffer) : fail(file.errorString());
        more = piece && !piece->empty();
        standardInputReaders() -= !more && path == u"-" ? 1 : 0;
        if (!piece) {
            piece =
                fail(QCoreApplication::translate("Opener", "%1 can't be read: %2.").arg(name, piece.error().message));
        }
        if (const std::shared_ptr<State> state = owner.lock()) {
            state->add(piece);
        }
    }
}

Pipe::Content Pipe::content() const
{
    const std::scoped_lock lock(m_state->mutex);
    return m_state->content();
}

Result<Pipe::Content> Pipe::waitFor(const std::function<bool(const Bytes &)> &enough,
                                    const Supervisor &supervisor) const
{
    constexpr std::chrono::milliseconds patience(30);
    while (!supervisor.cancelled()) {
        std::unique_lock lock(m_state->mutex);
        m_state->changed.wait_for(lock, patience, [this] { return m_state->ended; });
        Content content = m_state->content();
        lock.unlock();
        if (content.ended || enough(*content.bytes)) {
            return content;
        }
    }
    return cancellation();
}

bool Pipe::isReadingStandardInput()
{
    return standardInputReaders() > 0;
}

} // namespace faultline
