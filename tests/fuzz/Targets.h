#pragma once

#include <stdexcept>
#include <string_view>

/// Each target takes any bytes, and throws if the result breaks an invariant. None touches the disk.
namespace faultline::fuzz {

/// A log or an archive, through the analysis and a report.
void logReader(std::string_view input);
/// One file in every dialect and form, and then a bundle of files (see config::MemoryFiles) through the checks.
void hclParser(std::string_view input);
/// Plan JSON, through to the rows and remarks that show it.
void planParser(std::string_view input);
/// A bundle of files, one of which may be `failure.log`, through the fixers.
void fixers(std::string_view input);

inline void require(bool holds, const char *invariant)
{
    if (!holds) {
        throw std::logic_error(invariant);
    }
}

} // namespace faultline::fuzz
