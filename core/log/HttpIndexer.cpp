#include "log/HttpIndexer.h"

#include "base/Text.h"
#include "log/Clock.h"
#include "log/Echoes.h"
#include "log/Quoting.h"

#include <QHashFunctions>

namespace faultline {
namespace {

/// Where only their order pairs them, an older request is taken for one that got no answer.
constexpr std::chrono::seconds longestUsualAnswer{30};
/// A later request of the same kind is no retry.
constexpr std::chrono::minutes longestBackOff{5};

std::size_t hashOrZero(std::string_view text)
{
    return text.empty() ? 0 : std::hash<std::string_view>()(text);
}

/// The value of a short field of a record in text or JSON, still escaped; empty if there is none.
std::string_view shortField(std::string_view record, std::string_view name)
{
    for (std::size_t at = record.find(name); at != std::string_view::npos; at = record.find(name, at + 1)) {
        std::string_view rest = record.substr(at + name.size());
        if (at > 0 && (record[at - 1] == ' ' ? text::consume(rest, "=") : text::consume(rest, "\":"))) {
            return rest.starts_with('"') ? quotedAt(rest, 0).body : rest.substr(0, text::findAny<' ', ',', '}'>(rest));
        }
    }
    return {};
}

bool isTransient(std::optional<int> status)
{
    return status == 408 || status == 429 || (status >= 500 && status != 501);
}

} // namespace

std::size_t providerHash(std::string_view name)
{
    constexpr std::string_view binary = "terraform-provider-";
    if (const std::size_t at = name.find(binary); at != std::string_view::npos) {
        name.remove_prefix(at + binary.size());
    } else if (name.ends_with(':')) {
        return 0;
    }
    return hashOrZero(text::takeWhile(name, text::isAlphanumeric));
}

void HttpIndexer::addRecord(const Record &record, const Line &line)
{
    endRecord();
    std::string_view rest = record.message;
    const Relayed relayed = Relayed::parse(text::trimEnd(text::takeLine(rest)));
    const bool isError = !m_index.places.empty() && relayed.words.starts_with("Response contains error diagnostic");
    if (!isError && !mayBeHttp(relayed.words)) {
        return;
    }
    m_index.input = line.input;
    m_lastProvider = providerHash(relayed.plugin);
    Message message{.line = line.number, .time = clockIn(record.head), .provider = m_lastProvider};
    const std::optional<HttpHead> head = HttpHead::parse(relayed.words);
    message.kind = head && head->isResponse ? Message::Kind::Response : Message::Kind::Request;
    if (isError || (head && head->form == HttpHead::Form::Fields)) {
        message.kind = isError ? Message::Kind::Error : message.kind;
        m_fields = std::move(message);
        readFields(line.text);
    } else if (head) {
        addHead(*head, std::move(message));
    } else if (const std::string_view operation = retriedOperation(relayed.words); !operation.empty()) {
        ++m_announcedRetries[hashOrZero(operation)];
    } else {
        addStartLine(m_lastProvider, relayed.words);
    }
    // A JSON record holds a dump's further lines itself.
    for (int lines = 0; lines < 2 && !rest.empty(); ++lines) {
        addStartLine(m_lastProvider, text::takeLine(rest));
    }
}

void HttpIndexer::addContinuation(std::string_view text)
{
    if (!m_fields) {
        addStartLine(m_lastProvider, text);
    } else if (!text.starts_with("  | ")) {
        readFields(text);
    }
}

void HttpIndexer::addHead(const HttpHead &head, Message message)
{
    const std::size_t provider = message.provider;
    message.subject = hashOrZero(head.url.empty() ? head.operation : pathOf(head.url));
    if (head.form == HttpHead::Form::Brief) {
        message.status = statusIn(head.start);
        message.signature = qHashMulti(message.subject, hashOrZero(head.start));
        const std::size_t key = qHashMulti(provider, message.subject);
        head.isResponse ? addResponse(message, key, false) : addRequest(message, key);
        return;
    }
    m_dumps[provider] = {std::move(message), head.pairsByUrl};
    addStartLine(provider, head.start);
}

void HttpIndexer::addStartLine(std::size_t provider, std::string_view words)
{
    const auto dump = m_dumps.empty() ? m_dumps.end() : m_dumps.find(provider);
    if (dump == m_dumps.end()) {
        return;
    }
    auto &[message, pairsByUrl] = dump->second;
    if (message.kind == Message::Kind::Response && words.starts_with("HTTP/")) {
        message.status = statusIn(words);
        addResponse(message, qHashMulti(provider, message.subject), !pairsByUrl);
    } else if (message.kind == Message::Kind::Request && isRequestLine(words)) {
        words = text::trimEnd(words);
        message.signature = qHashMulti(message.subject, hashOrZero(words));
        if (pairsByUrl) {
            const std::string_view target = words.substr(0, words.rfind(' '));
            message.subject = hashOrZero(pathOf(target.substr(target.find(' ') + 1)));
        } else if (const auto announced = m_announcedRetries.find(message.subject);
                   announced != m_announcedRetries.end() && announced->second > 0) {
            --announced->second;
            message.resent = true;
        }
        addRequest(message, qHashMulti(provider, message.subject));
    } else {
        return;
    }
    m_dumps.erase(dump);
}

void HttpIndexer::readFields(std::string_view text)
{
    Message &message = *m_fields;
    const auto read = [text](std::size_t &hash, std::string_view name) {
        hash = hash != 0 ? hash : hashOrZero(shortField(text, name));
    };
    read(message.call, "tf_req_id");
    if (message.kind == Message::Kind::Error) {
        message.gist += gistOf(unescape(shortField(text, "diagnostic_summary")));
        return;
    }
    if (!text.contains("tf_http_")) {
        read(message.subject, "rpc.method");
        read(message.subject, "aws.operation");
        if (message.kind == Message::Kind::Response) {
            message.status = message.status ? message.status : text::toInt(shortField(text, "http.status_code"));
        } else {
            const std::string_view attempt = shortField(text, "http.request.header.amz_sdk_request");
            message.resent |= !shortField(text, "http.resend_count").empty()
                              || (attempt.contains("attempt=") && !attempt.contains("attempt=1;"));
        }
        return;
    }
    read(message.transaction, "tf_http_trans_id");
    read(message.subject, "tf_http_req_method");
    read(message.signature, "tf_http_req_uri");
    message.status = message.status ? message.status : text::toInt(shortField(text, "tf_http_res_status_code"));
}

void HttpIndexer::endRecord()
{
    if (!m_fields) {
        return;
    }
    Message message = *std::exchange(m_fields, std::nullopt);
    const std::size_t key = message.transaction != 0 ? message.transaction : qHashMulti(message.call, message.subject);
    switch (message.kind) {
    case Message::Kind::Request:
        message.signature = qHashMulti(message.signature, message.call, message.subject);
        // Within one call to the provider, the same request is made again only when the first has failed.
        if (const auto lost = m_unanswered.find(key); lost != m_unanswered.end() && message.resent) {
            m_refused[message.signature].push_back(lost->second.places.back());
            m_unanswered.erase(lost);
        }
        addRequest(message, key);
        break;
    case Message::Kind::Response:
        addResponse(message, key, message.transaction == 0);
        break;
    case Message::Kind::Error:
        m_index.errors.push_back({.line = message.line, .gist = std::move(message.gist), .call = message.call});
    }
}

void HttpIndexer::addRequest(const Message &request, std::size_t key)
{
    if (const auto refused = m_refused.find(request.signature); refused != m_refused.end()) {
        HttpPlace &earlier = m_index.places[refused->second.back()];
        if (request.resent || isTransient(earlier.status)) {
            if (request.time && earlier.sent && *request.time >= *earlier.sent
                && *request.time - *earlier.sent <= longestBackOff) {
                earlier.retriedAfter = *request.time - *earlier.sent;
            }
            refused->second.pop_back();
        }
        if (refused->second.empty()) {
            m_refused.erase(refused);
        }
    }
    Unanswered &unanswered = m_unanswered[key];
    unanswered.crowded |= !unanswered.places.empty();
    unanswered.places.push_back(m_index.places.size());
    m_index.places.push_back({.request = request.line,
                              .sent = request.time,
                              .call = request.call,
                              .provider = request.provider,
                              .signature = request.signature});
}

void HttpIndexer::addResponse(const Message &response, std::size_t key, bool keyIsVague)
{
    const auto found = m_unanswered.find(key);
    if (found == m_unanswered.end()) {
        m_index.places.push_back({.response = response.line,
                                  .call = response.call,
                                  .provider = response.provider,
                                  .status = response.status});
        return;
    }
    auto &[waiting, crowded] = found->second;
    const auto ageOf = [&](std::size_t index) {
        const std::optional<ClockTime> sent = m_index.places[index].sent;
        return sent && response.time ? std::optional(*response.time - *sent) : std::nullopt;
    };
    while (waiting.size() > 1 && ageOf(waiting.front()) > longestUsualAnswer) {
        waiting.pop_front();
    }
    const std::size_t index = waiting.front();
    HttpPlace &place = m_index.places[index];
    place.response = response.line;
    place.status = response.status;
    place.duration = ageOf(index);
    place.pairedByOrder = keyIsVague && crowded;
    if (place.failed() && place.status != 404) {
        m_refused[place.signature].push_back(index);
    }
    waiting.pop_front();
    if (waiting.empty()) {
        m_unanswered.erase(found);
    }
}

HttpIndex HttpIndexer::take(const std::vector<Sighting> &sightings)
{
    endRecord();
    for (const auto &[diagnostic, standing, voice] : sightings) {
        if (standing == Standing::Traced && !m_index.places.empty()) {
            m_index.errors.push_back({diagnostic.span.first, gistOf(diagnostic.message()), diagnostic.address});
        }
    }
    return std::exchange(*this, {}).m_index;
}

} // namespace faultline
