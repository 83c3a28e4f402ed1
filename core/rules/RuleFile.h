#pragma once

#include "base/Result.h"
#include "rules/Rule.h"

namespace faultline {

/// The rules in the TOML file at @p path. A failure names the file and line.
Result<std::vector<Rule>> readRuleFile(const QString &path);

/// What is wrong with the patterns and templates of @p rule, which reading does not compile.
QStringList syntaxProblems(const Rule &rule);

/// The texts of @p advice that can be translated: all that are not empty, but for commands and code.
std::vector<std::string *> proseOf(Advice &advice);

} // namespace faultline
