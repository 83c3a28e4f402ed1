#pragma once

#include <QString>

#include <expected>

namespace faultline {

/// Why a job could not be done.
struct Failure
{
    QString message;        ///< A translated, plain-text sentence that names the cause.
    bool cancelled = false; ///< The user asked for it, so there is nothing to report.
};

template <typename T>
using Result = std::expected<T, Failure>;

inline std::unexpected<Failure> fail(QString message)
{
    return std::unexpected(Failure{std::move(message)});
}

inline std::unexpected<Failure> cancellation()
{
    return std::unexpected(Failure{{}, true});
}

} // namespace faultline
