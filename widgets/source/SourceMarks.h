#pragma once

#include "diagnose/Analysis.h"

#include <map>

namespace faultline {

/// Names a file of an opened folder in a way that outlasts an analysis.
struct SourceKey
{
    std::size_t folder = 0;
    std::string path;

    /// Null if @p analysis has no such file.
    const config::SourceFile *in(const Analysis &analysis) const;
    auto operator<=>(const SourceKey &) const = default;
};

/// Some bytes that a finding says to edit.
struct SourceMark
{
    ByteRange range;
    std::size_t finding = 0;
    Severity severity = Severity::Error;

    bool operator==(const SourceMark &) const = default;
};

/// Each file's marks are in the order of their starts.
using SourceMarks = std::map<SourceKey, std::vector<SourceMark>>;

/// It has an entry for each file that a finding leads to, even if only by a trail.
SourceMarks sourceMarksOf(const Analysis &analysis);

} // namespace faultline
