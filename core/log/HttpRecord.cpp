#include "log/HttpRecord.h"

#include "base/Text.h"

namespace faultline {
namespace {

/// A plugin's name for itself, its time and its level are never longer.
constexpr std::size_t maxRelayedHead = 80;

std::string_view takeWord(std::string_view &words)
{
    const std::string_view word = words.substr(0, words.find(' '));
    words.remove_prefix(std::min(word.size() + 1, words.size()));
    return word;
}

std::optional<HttpHead> azureHead(std::string_view words)
{
    using Form = HttpHead::Form;
    if (text::consume(words, "Response for ")) {
        std::string_view url = takeWord(words);
        url.remove_suffix(url.ends_with(':') ? 1 : 0);
        return HttpHead{.isResponse = true, .url = url, .start = words};
    }
    const bool isResponse = text::consume(words, "Response:");
    if (!isResponse && !text::consume(words, "Request:")) {
        return std::nullopt;
    }
    words = text::trim(words);
    const std::size_t url = words.find(isResponse ? " for http" : " to http");
    if (url == std::string_view::npos) {
        return HttpHead{.isResponse = isResponse, .start = words};
    }
    return HttpHead{Form::Brief, isResponse, {}, words.substr(words.find("http", url)), words.substr(0, url)};
}

} // namespace

Relayed Relayed::parse(std::string_view message)
{
    Relayed relayed;
    const bool old = text::startsWithAny(message, "plugin: ") && text::consume(message, "plugin: ");
    if (old || text::startsWithAny(message, "plugin.", "provider.", "backend-")) {
        relayed.plugin = takeWord(message);
    }
    if (!message.empty() && (old || message.front() == '[' || text::isDigit(message.front()))) {
        const std::size_t tag = message.substr(0, maxRelayedHead).find('[');
        std::string_view rest = message.substr(std::min(tag, message.size()));
        relayed.hasLevel = text::startsWithAny(rest, "[DEBUG] ", "[TRACE] ", "[INFO] ", "[WARN] ", "[ERROR] ");
        takeWord(rest);
        message = relayed.hasLevel ? rest : message;
    }
    relayed.words = message;
    return relayed;
}

std::optional<HttpHead> HttpHead::parse(std::string_view words)
{
    if (text::startsWithAny(words, "HTTP Request Sent", "Sending HTTP Request")) {
        return HttpHead{Form::Fields};
    }
    if (text::startsWithAny(words, "HTTP Response Received", "Received HTTP Response")) {
        return HttpHead{Form::Fields, true};
    }
    if (text::consume(words, "AzureRM ")) {
        std::optional<HttpHead> head = azureHead(words);
        if (head) {
            head->pairsByUrl = true;
        }
        return head;
    }
    words = text::trimEnd(words);
    if (!words.ends_with(" Details:")) {
        return std::nullopt;
    }
    if (text::consume(words, "[aws-sdk-go] DEBUG: ")) {
        const bool isResponse = takeWord(words) == "Response";
        return HttpHead{.isResponse = isResponse, .operation = takeWord(words)};
    }
    if (text::endsWithAny(words, "Request Details:", "Response Details:")) {
        return HttpHead{.isResponse = words.ends_with("Response Details:")};
    }
    return std::nullopt;
}

bool isRequestLine(std::string_view words)
{
    words = text::trimEnd(words);
    return words.size() > 12 && text::isUpper(words.front())
           && text::endsWithAny(words, " HTTP/1.1", " HTTP/2.0", " HTTP/1.0");
}

std::optional<int> statusIn(std::string_view statusLine)
{
    if (statusLine.starts_with("HTTP/")) {
        takeWord(statusLine);
    }
    const std::string_view digits = text::takeWhile(statusLine, text::isDigit);
    return digits.size() == 3 ? text::toInt(digits) : std::nullopt;
}

std::string_view retriedOperation(std::string_view words)
{
    return text::consume(words, "[aws-sdk-go] DEBUG: Retrying Request ") ? words.substr(0, words.find(','))
                                                                         : std::string_view();
}

std::string_view pathOf(std::string_view url)
{
    const std::size_t scheme = url.starts_with('/') ? std::string_view::npos : url.find("://");
    return url.substr(std::min(url.find('/', scheme == std::string_view::npos ? 0 : scheme + 3), url.size()));
}

bool mayBeHttp(std::string_view words)
{
    return text::startsWithAny(words, "HTTP", "Sending HTTP", "Received HTTP", "AzureRM Re", "[aws-sdk-go] DEBUG: Re")
           || text::endsWithAny(words, " Details:") || isRequestLine(words);
}

} // namespace faultline
