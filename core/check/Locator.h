#pragma once

#include "check/ModuleFolder.h"
#include "model/Diagnostic.h"

namespace faultline::check {

/// Where in a folder a logged diagnostic arose.
struct Sighted
{
    enum class Precision {
        Guess,       ///< Only the end of a foreign path agrees. It may confirm a fault, but is not shown by itself.
        Declaration, ///< The log names the block, and perhaps an argument, but no line.
        Line,
    };

    config::Place place;
    Precision precision = Precision::Line;
    const config::Declaration *declaration = nullptr; ///< The one that holds the place, if any.
    std::optional<int> loggedLine;                    ///< Set if the file has changed, and the log gave another line.

    /// The places by which values reach this one.
    std::vector<config::Place> trail() const;
};

/// Finds the source of logged diagnostics. Where more than one place fits, it gives none.
class Locator
{
public:
    Locator(ModuleFolder &folder, const config::FileSystem &files);

    std::optional<Sighted> locate(const Diagnostic &diagnostic);

    /// Whether the folder has the file that @p diagnostic names, but no longer the line that it quotes.
    bool isOutdated(const Diagnostic &diagnostic);

private:
    struct Candidates
    {
        std::vector<const config::SourceFile *> exact;   ///< At that path from the folder or from a root module.
        std::vector<const config::SourceFile *> similar; ///< Those that share the longest end of the path.
    };

    /// Logged errors times the size of the folder, in lines and declarations. Past it, no more errors are placed.
    static constexpr std::size_t maxWork = 50'000'000;

    const Candidates &filesNamed(const std::string &loggedPath);
    std::optional<Sighted> byLine(const Diagnostic &diagnostic, const std::string &path, int line);
    const config::Declaration *byAddress(const Address &address) const;
    std::optional<Sighted> byNames(const std::string &message) const;

    ModuleFolder &m_folder;
    const config::FileSystem &m_files;
    std::vector<const config::Module *> m_roots;
    std::map<std::string, Candidates> m_candidates;
    std::size_t m_declarations = 0;
    std::size_t m_work = 0;
};

} // namespace faultline::check
