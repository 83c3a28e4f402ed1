#pragma once

#include "rules/Rule.h"

namespace faultline {

// The build packs the built-in rules, since parsing their files would be most of the time that a small diagnosis
// takes. A bundle is no stored format: only the build that packed it can unpack it.

std::string packRules(std::vector<Rule> rules);
std::vector<Rule> unpackRules(std::string_view bundle);

} // namespace faultline
