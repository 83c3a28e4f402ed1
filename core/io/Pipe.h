#pragma once

#include "base/Supervisor.h"
#include "io/Bytes.h"

#include <optional>

namespace faultline {

/// Spools standard input or a named pipe on a thread of its own, so that nobody has to wait in a read that can't
/// be cancelled. Once this is destroyed, the rest is read and dropped: a writer that lost its reader would be
/// killed, and that may be an apply.
class Pipe
{
public:
    struct Content
    {
        std::shared_ptr<const Bytes> bytes;
        bool ended = false;
        std::optional<QString> failure; ///< Why it ended early, as a translated sentence.
    };

    /// @p path is `-` for standard input. A failure calls it @p name.
    Pipe(const QString &path, const QString &name);

    /// What has come so far.
    Content content() const;
    /// Waits until the pipe has ended, or until what it has given is @p enough.
    Result<Content> waitFor(const std::function<bool(const Bytes &)> &enough, const Supervisor &supervisor) const;

    /// Whether a pipe on standard input has yet to reach its end.
    static bool isReadingStandardInput();

private:
    struct State;

    static void pump(const std::weak_ptr<State> &owner, const QString &path, const QString &name);

    std::shared_ptr<State> m_state;
};

} // namespace faultline
