#include "check/Surroundings.h"

#include "base/Text.h"
#include "check/Spelling.h"
#include "config/References.h"

#include <QRegularExpression>

namespace faultline::check {
namespace {

constexpr std::size_t maxIgnoreBytes = 8192;

} // namespace

std::vector<std::string> Surroundings::namesNear(const std::string &path, config::FileSystem::Kind kind)
{
    const auto [known, isNew] = m_listings.try_emplace(config::joinPath(path, ".."));
    if (isNew) {
        known->second = m_files.list(known->first);
    }
    const auto &names = kind == config::FileSystem::Kind::File ? known->second.files : known->second.directories;
    return names.size() > maxCandidates
               ? std::vector<std::string>()
               : nearestNames(std::string_view(path).substr(path.rfind('/') + 1), {names.begin(), names.end()});
}

bool Surroundings::isIgnoredByGit(const std::string &path)
{
    for (std::string directory = config::joinPath(path, ".."); !directory.starts_with("..");
         directory = config::joinPath(directory, "..")) {
        const std::string inside = directory == "." ? path : path.substr(directory.size() + 1);
        if (std::ranges::any_of(ignoredIn(directory), [&](const Pattern &one) { return one.foundIn(inside); })) {
            return true;
        }
    }
    return false;
}

const std::vector<Pattern> &Surroundings::ignoredIn(const std::string &directory)
{
    const auto [known, isNew] = m_ignored.try_emplace(directory);
    const std::string lines = isNew ? m_files.read(config::joinPath(directory, ".gitignore")).value_or("") : "";
    for (std::string_view rest = text::head(lines, maxIgnoreBytes); !rest.empty();) {
        std::string_view pattern = text::trim(text::takeLine(rest));
        text::consume(pattern, "**/");
        const bool anchored = text::consume(pattern, "/");
        pattern.remove_suffix(pattern.ends_with('/') ? 1 : 0);
        if (!pattern.empty()) {
            const QString wildcard = QRegularExpression::wildcardToRegularExpression(
                text::toQString(pattern), QRegularExpression::UnanchoredWildcardConversion);
            known->second.emplace_back((anchored ? "^" : "(?:^|/)") + wildcard.toStdString() + "(?:/|$)");
        }
    }
    return known->second;
}

const std::vector<const config::Node *> &Surroundings::namesUsedIn(const config::SourceFile &file)
{
    const auto [known, isNew] = m_namesUsed.try_emplace(&file);
    return isNew ? known->second = firstUsesIn(file) : known->second;
}

std::vector<const config::Node *> firstUsesIn(const config::SourceFile &file)
{
    std::unordered_set<std::string_view> seen;
    std::vector<const config::Node *> uses;
    config::forEachNode(file.root(), [&](const config::Node &node) {
        if (node.is(config::Node::Kind::Name) && seen.insert(node.word).second) {
            uses.push_back(&node);
        }
    });
    return uses;
}

} // namespace faultline::check
