#pragma once

#include "base/Pattern.h"
#include "config/FileSystem.h"
#include "config/SourceFile.h"

namespace faultline::check {

/// What the checks ask about the files beside the configuration. Thousands of calls may ask the same, so each
/// directory, `.gitignore` and template is gone through once.
class Surroundings
{
public:
    explicit Surroundings(const config::FileSystem &files)
        : m_files(files)
    {}

    /// What may have been meant by @p path, which is missing: the nearest names of that @p kind beside it.
    std::vector<std::string> namesNear(const std::string &path, config::FileSystem::Kind kind);

    /// Whether a `.gitignore` names @p path or a directory above it, as it does what a build makes or decrypts.
    bool isIgnoredByGit(const std::string &path);

    /// As firstUsesIn(), for a file that outlives this.
    const std::vector<const config::Node *> &namesUsedIn(const config::SourceFile &file);

private:
    const std::vector<Pattern> &ignoredIn(const std::string &directory);

    const config::FileSystem &m_files;
    std::map<std::string, config::FileSystem::Listing> m_listings;
    std::map<std::string, std::vector<Pattern>> m_ignored;
    std::map<const config::SourceFile *, std::vector<const config::Node *>> m_namesUsed;
};

/// The first use of each name in a template.
std::vector<const config::Node *> firstUsesIn(const config::SourceFile &file);

} // namespace faultline::check
