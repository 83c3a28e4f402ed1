#pragma once

#include <functional>
#include <optional>
#include <string>

namespace faultline {

/// Where a template's result goes, which decides how values are escaped.
enum class Destination { Text, Shell, Code };

/// Gives the value of a name, or nothing if the error lacks it.
using ValueSource = std::function<std::optional<std::string>(const std::string &name)>;

/// Stands in a filled template where a value is lacking.
constexpr char lackingValue = '\x01';

/// Fills the Mustache template @p source.
std::string fillTemplate(const std::string &source, const ValueSource &values, Destination destination);

/// Why @p source is no valid template; empty if it is one.
std::string templateError(const std::string &source);

/// @p word as one argument for a POSIX shell.
std::string shellQuoted(const std::string &word);

} // namespace faultline
