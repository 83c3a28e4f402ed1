#include "diagnose/HttpClues.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/HttpRecord.h"

namespace faultline {
namespace {

constexpr std::size_t shortestQuotedAnswer = 12;

} // namespace

HttpClues::HttpClues(const Diagnostic &diagnostic, const Values &values)
    : m_message(text::collapse(text::head(diagnostic.message(), 4096)))
{
    const auto value = [&values](const std::string &name) { return values.contains(name) ? values.at(name) : ""; };
    m_status = text::toInt(value("status"));
    m_requestId = value("request_id");
    static const Pattern notJson("invalid character '(.)' (?:looking for beginning of value|after top-level)");
    if (const auto groups = notJson.find(m_message)) {
        m_unexpected = (*groups)[1];
    }
    // Providers put names in brackets or quotes; ids have digits.
    static const Pattern name(R"re([("]([\w./:-]{3,})[)"]|\b([\w-]*\d[\w-]{4,}|[\w-]{4,}\d[\w-]*))re");
    for (std::string_view rest = m_message; m_names.size() < 16;) {
        const auto groups = name.find(rest);
        if (!groups) {
            break;
        }
        m_names.emplace_back((*groups)[1].empty() ? (*groups)[2] : (*groups)[1]);
        rest = std::string_view((*groups)[0].end(), rest.end());
    }
}

bool HttpClues::hasIdOf(const HttpExchange &exchange) const
{
    return !m_requestId.empty() && exchange.response
           && (exchange.response->headers.contains(m_requestId) || exchange.response->body.contains(m_requestId));
}

int HttpClues::weighResponse(const HttpExchange &exchange) const
{
    const std::string_view body = exchange.response ? std::string_view(exchange.response->body) : std::string_view();
    const bool failed = !exchange.response || exchange.status >= 400;
    const bool unreadable = !m_unexpected.empty() && body.starts_with(m_unexpected);
    return (hasIdOf(exchange) ? 16 : 0) + (unreadable ? 4 : 0) + (quotes(body) ? 3 : 0) + (m_status ? 2 : 0)
           + (failed ? 1 : 0);
}

int HttpClues::weighRequest(const HttpExchange &exchange) const
{
    const std::string_view target = pathOf(exchange.url);
    const std::string_view path = target.substr(0, target.find('?'));
    const std::string_view operation = std::string_view(exchange.operation).substr(exchange.operation.find('/') + 1);
    const bool named = std::ranges::any_of(m_names, [&](const std::string &name) {
        return target.contains(name) || (exchange.request && exchange.request->body.contains(name));
    });
    return (path.size() > 1 && m_message.contains(path) ? 3 : 0) + (named ? 2 : 0)
           + (!operation.empty() && m_message.contains(operation) ? 1 : 0);
}

bool HttpClues::quotes(std::string_view body) const
{
    for (body = body.substr(0, 4096); !body.empty();) {
        const std::string_view piece = body.substr(0, text::findAny<'"', '<', '>', '\n', '\\'>(body));
        body.remove_prefix(std::min(piece.size() + 1, body.size()));
        const std::string_view words = text::trim(piece);
        if (words.size() >= shortestQuotedAnswer && words.contains(" ") && m_message.contains(words)) {
            return true;
        }
    }
    return false;
}

} // namespace faultline
