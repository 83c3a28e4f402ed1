#include "config/VersionRange.h"

#include "base/Text.h"

#include <QStringList>
#include <QVersionNumber>

namespace faultline::config {
namespace {

using Release = VersionRange::Release;

QVersionNumber numberIn(std::string_view version)
{
    version = text::trim(version);
    text::consume(version, "v");
    return QVersionNumber::fromString(text::toQString(version));
}

/// The first @p segments of @p number, filled up with @p filler.
Release padded(const QVersionNumber &number, qsizetype segments, int filler)
{
    Release release{filler, filler, filler};
    std::copy_n(number.segments().cbegin(), std::min<qsizetype>(segments, std::ssize(release)), release.begin());
    return release;
}

Release previous(Release release)
{
    for (auto segment = release.rbegin(); segment != release.rend() && --*segment < 0; ++segment) {
        *segment = VersionRange::any;
    }
    return release;
}

std::optional<VersionRange> allowedByOne(std::string_view term)
{
    const std::string_view sign = term.substr(0, term.find_first_not_of("<>=!~"));
    const QVersionNumber number = numberIn(term.substr(sign.size()));
    if (number.isNull()) {
        return std::nullopt;
    }
    const Release release = padded(number, number.segmentCount(), 0);
    if (sign.empty() || sign == "=") {
        return VersionRange{release, release};
    }
    if (sign == "~>") {
        return VersionRange{release, padded(number, number.segmentCount() - 1, VersionRange::any)};
    }
    if (sign == ">=" || sign == ">") {
        const bool skips = sign == ">" && release[2] < VersionRange::any && !term.contains("-");
        return VersionRange{.oldest = {release[0], release[1], release[2] + (skips ? 1 : 0)}};
    }
    if (sign == "<=" || sign == "<") {
        return VersionRange{.newest = sign == "<" ? previous(release) : release};
    }
    return sign == "!=" ? std::optional(VersionRange()) : std::nullopt;
}

std::string releaseText(const Release &release)
{
    std::vector<std::string> segments;
    for (const int segment : release) {
        segments.push_back(segment == VersionRange::any ? "x" : std::to_string(segment));
        if (segment == VersionRange::any) {
            break;
        }
    }
    return text::join(segments, ".");
}

} // namespace

std::optional<VersionRange> VersionRange::parse(std::string_view version)
{
    const QVersionNumber number = numberIn(version);
    if (number.segmentCount() < 2) {
        return std::nullopt;
    }
    return VersionRange{padded(number, number.segmentCount(), 0), padded(number, number.segmentCount(), any)};
}

std::optional<VersionRange> VersionRange::allowedBy(std::string_view constraint)
{
    VersionRange range;
    for (const QString &term : text::toQString(constraint).split(u',')) {
        const std::optional<VersionRange> allowed = allowedByOne(term.trimmed().toStdString());
        if (!allowed) {
            return std::nullopt;
        }
        range = range.intersected(*allowed);
    }
    return range;
}

VersionRange VersionRange::of(Dialect dialect)
{
    return dialect == Dialect::Hcl1 ? VersionRange{.newest = {0, 11, any}} : VersionRange{.oldest = {0, 12, 0}};
}

VersionRange VersionRange::intersected(const VersionRange &other) const
{
    return {std::max(oldest, other.oldest), std::min(newest, other.newest)};
}

VersionRange VersionRange::united(const VersionRange &other) const
{
    return {std::min(oldest, other.oldest), std::max(newest, other.newest)};
}

std::string VersionRange::text() const
{
    if (oldest == newest || (oldest[2] == 0 && newest == Release{oldest[0], oldest[1], any})) {
        return releaseText(newest);
    }
    std::vector<std::string> bounds;
    if (oldest != Release{} || newest[0] == any) {
        bounds.push_back(">= " + releaseText(oldest));
    }
    if (newest[0] != any) {
        bounds.push_back("<= " + releaseText(newest));
    }
    return text::join(bounds, ", ");
}

} // namespace faultline::config
