#pragma once

#include "base/Result.h"
#include "rules/Rule.h"

#include <QStringList>

#include <memory>

namespace faultline {

class RuleMatcher;

/// The built-in rules with the user's own. It is cheap to copy, and safe to use from several threads.
class Catalogue
{
public:
    /// Loads the built-in rules, then the `*.toml` files of each of @p folders; a later rule replaces an earlier
    /// one with its id. A failure names the file and line. The built-in rules speak the program's language, if they
    /// can.
    static Result<Catalogue> load(const QStringList &folders = {});

    /// The folder for the user's own rules, as a list for load(): empty if it does not exist.
    static QStringList userFolders();
    static QString userFolder();

    /// Sorted by id.
    const std::vector<Rule> &rules() const;
    const Rule *find(std::string_view id) const;

    const RuleMatcher &matcher() const { return *m_matcher; }

private:
    explicit Catalogue(std::vector<Rule> rules);

    std::shared_ptr<const RuleMatcher> m_matcher;
};

} // namespace faultline
