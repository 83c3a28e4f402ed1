#pragma once

#include "config/Module.h"

namespace faultline::check {

constexpr std::size_t maxCandidates = 2000;                   ///< Among more names, none is suggested.
constexpr std::size_t maxScriptBytes = std::size_t{64} << 10; ///< No more of a script is searched for each name.

/// Those of @p candidates that are nearest to @p name, if they are near enough to have been meant.
std::vector<std::string> nearestNames(std::string_view name, const std::vector<std::string_view> &candidates);

/// The same among the names of one kind of declaration.
std::vector<std::string> nearestNames(std::string_view name, const config::Module &module,
                                      config::Declaration::Kind kind, const config::Declaration *except = nullptr);

/// How a name differs from the one that may have been meant.
enum class Slip {
    Typo,    ///< By case, or by one letter of a word that is still plain to see.
    Sibling, ///< By a number or a letter that stands alone, as the names in a series do.
    Other,
};
Slip slipBetween(std::string_view wrong, std::string_view meant);

/// Whether the shell script @p script gives @p name a value.
bool isSetInScript(std::string_view name, std::string_view script);
/// Whether it does, or @p name is in capitals, as a variable of the environment is.
bool isShellVariable(std::string_view name, std::string_view script);

/// Whether @p name stands in @p text with no other character of a name next to it.
bool mentions(std::string_view text, std::string_view name);

} // namespace faultline::check
