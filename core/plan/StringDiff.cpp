#include "plan/StringDiff.h"

#include "base/Text.h"

#include <QJsonDocument>

#include <ranges>

namespace faultline {
namespace {

/// The time of a diff grows with the square of what differs.
constexpr std::size_t maxAlignedLines = 2000;
/// Shorter JSON reads better on its one line.
constexpr std::size_t shortestLaidOutJson = 40;

} // namespace

std::vector<DiffLine> boundedDiff(const std::vector<std::string_view> &before,
                                  const std::vector<std::string_view> &after)
{
    std::span olds(before);
    std::span news(after);
    const std::size_t head = std::ranges::mismatch(olds, news).in1 - olds.begin();
    olds = olds.subspan(head);
    news = news.subspan(head);
    const std::size_t tail =
        std::ranges::mismatch(olds | std::views::reverse, news | std::views::reverse).in1 - olds.rbegin();
    olds = olds.first(olds.size() - tail);
    news = news.first(news.size() - tail);

    std::vector<DiffLine> lines;
    const auto addAll = [&lines](DiffLine::Kind kind, std::span<const std::string_view> texts) {
        for (const std::string_view text : texts) {
            lines.push_back({kind, text});
        }
    };
    addAll(DiffLine::Kind::Same, std::span(before).first(head));
    if (olds.empty() || news.empty() || std::max(olds.size(), news.size()) > maxAlignedLines) {
        addAll(DiffLine::Kind::Removed, olds);
        addAll(DiffLine::Kind::Added, news);
    } else {
        std::ranges::copy(diffLines(olds, news), std::back_inserter(lines));
    }
    addAll(DiffLine::Kind::Same, std::span(before).last(tail));
    return lines;
}

std::string laidOut(const std::string &value)
{
    if (value.size() < shortestLaidOutJson || !text::startsWithAny(text::trimStart(value), "{", "[")) {
        return value;
    }
    const QJsonDocument document = QJsonDocument::fromJson(QByteArray::fromStdString(value));
    return document.isNull() ? value : document.toJson().toStdString();
}

std::vector<std::string_view> linesOf(std::string_view text)
{
    std::vector<std::string_view> lines;
    while (!text.empty()) {
        lines.push_back(text::takeLine(text));
    }
    return lines;
}

} // namespace faultline
