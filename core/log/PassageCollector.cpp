#include "log/PassageCollector.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/ErrorTree.h"

namespace faultline {
namespace {

constexpr std::size_t maxLooseLines = 24;
constexpr std::size_t maxStrayLines = 40;
constexpr std::size_t maxMessageLines = 5000;
/// No terminal is narrower, so a shorter line was not broken by one.
constexpr std::size_t narrowestTerminal = 72;

std::size_t indentOf(std::string_view line)
{
    return line.size() - text::trimStart(line).size();
}

/// The severity that a wrapper gave @p line in its envelope.
std::optional<Severity> complaintLevel(const Line &line)
{
    static const Pattern level(R"(\b(?:(ERROR|ERRO|FATAL|FATA)\b|(WARN) )|(?:level=|level":"|##\[|::)(error|fatal))");
    const auto groups = line.envelope.empty() ? std::nullopt : level.find(line.envelope);
    if (!groups) {
        return std::nullopt;
    }
    return (*groups)[2].empty() ? Severity::Error : Severity::Warning;
}

bool isClippedKlog(std::string_view words)
{
    const std::size_t file = words.find(".go:");
    return file != std::string_view::npos && words.substr(file, 11).contains("] ");
}

bool isClusterComplaint(const Line &line, std::string_view words)
{
    static const Pattern complaint(
        R"(^(?:Unable to connect to the server: |The connection to the server \S+ was refused|)"
        R"(Error from server[ :]|error: You must be logged in|error execution phase ))");
    return complaint.foundIn(words) || (words.starts_with("error: ") && line.envelope.contains("kube"));
}

} // namespace

bool PassageCollector::addBoxed(const Line &line)
{
    std::string_view words = text::trimStart(line.text);
    if (words.starts_with("╷") || words.starts_with("╵")) {
        if (words.starts_with("╵") && m_passage) {
            adoptLoose();
            m_passage->standing = m_passage->standing == Standing::Stray ? Standing::Bare : m_passage->standing;
        }
        close();
        m_boxOpened = words.starts_with("╷");
        m_boxVoice = line.voice;
        return true;
    }
    // Without colour there is no box, but value notes still have a bar, indented.
    const bool valueNote = m_passage && !m_passage->boxed && !m_passage->lines.empty()
                           && (indentOf(line.text) > m_indent + 2 || m_passage->lines.back().text.contains("├─"));
    if (valueNote || !text::consume(words, "│")) {
        return false;
    }
    text::consume(words, " ");
    const bool nested = m_boxOpened && inDiagnostic() && m_loose.empty();
    if (nested || !openHeader(line, text::trimStart(words))) {
        if (m_passage
            && (m_passage->standing != Standing::Stray || m_passage->boxed || m_blanks == 0 || isLocationLine(words))) {
            adoptLoose();
            append(line, words);
        } else if (!words.empty()) {
            open(line, words, Standing::Stray);
        }
    }
    if (m_passage) {
        m_passage->boxed = true;
    }
    m_blanks = 0;
    return true;
}

bool PassageCollector::addHeader(const Line &line)
{
    const std::string_view words = text::trimStart(line.text);
    if (words.empty() || continuesMessage(words) || !(openHeader(line, words) || openCrash(line, words))) {
        return false;
    }
    m_blanks = 0;
    return true;
}

bool PassageCollector::continuesMessage(std::string_view words) const
{
    if (!inDiagnostic()) {
        return false;
    }
    const std::vector<PassageLine> &lines = m_passage->lines;
    if (m_passage->boxed) {
        return m_boxOpened && m_blanks == 0 && !words.starts_with("Error: ") && !words.starts_with("Warning: ");
    }
    if (m_passage->origin == Origin::Crash) {
        return words.starts_with("panic: ") && lines.size() < 4;
    }
    const std::string &before = lines[lines.size() - 1 - std::min(m_blanks, lines.size() - 1)].text;
    // The AWS provider's credentials message quotes its cause as "Error: ...", and commands print anything.
    return before.ends_with("about providing credentials.") || inCommandOutput();
}

bool PassageCollector::inCommandOutput() const
{
    const std::vector<PassageLine> &lines = m_passage->lines;
    if (m_legacy) {
        // The output runs on to the next item, whatever empty lines it has.
        bool inOutput = false;
        for (const PassageLine &line : std::span(lines).last(std::min(lines.size(), maxLooseLines))) {
            inOutput = line.text.contains(" Output:") || (inOutput && !text::trimStart(line.text).starts_with("* "));
        }
        return inOutput;
    }
    return m_blanks == 0 && lines.size() > 3 && lines[1].isBlank() && lines.front().text.ends_with("provisioner error");
}

bool PassageCollector::openHeader(const Line &line, std::string_view words)
{
    if (text::consume(words, "Error: ") || (words == "Error:" && text::consume(words, "Error:"))) {
        // Wrappers put their own "Error: " before the tool's.
        while (text::consume(words, "Error: ") || text::consume(words, "│ ")) {
        }
        open(line, text::trimStart(words), Standing::Stated);
    } else if (text::consume(words, "Warning: ") || words == "Warnings:") {
        open(line, words, Standing::Stated, Severity::Warning);
    } else if (words == "Errors:" ? !inDiagnostic() || m_legacy
                                  : isTreeHeading(words) && (!inDiagnostic() || m_legacy || words.ends_with(':'))) {
        open(line, words, Standing::Stated);
    } else {
        return false;
    }
    return true;
}

bool PassageCollector::openCrash(const Line &line, std::string_view words)
{
    if (std::string_view plugin = words; text::consume(plugin, "Stack trace from the ")) {
        close();
        m_crashedPlugin = plugin.substr(0, plugin.find(' '));
    } else if (text::startsWithAny(words, "panic: ", "fatal error: ")) {
        open(line, words, Standing::Stated, Severity::Error, Origin::Crash);
        if (!m_crashedPlugin.empty()) {
            append(line, "Plugin: " + std::exchange(m_crashedPlugin, {}));
        }
    } else if (words.starts_with("!!!!!") && words.contains(" CRASH ")) {
        // The banner stands twice, around an apology. It is the only sign if the panic was not pasted.
        const bool second = m_passage && m_passage->lines.front().text.contains(" CRASH");
        close();
        if (!second) {
            const std::size_t start = words.find_first_not_of("! ");
            open(line, words.substr(start, words.find_last_not_of("! ") + 1 - start), Standing::Relayed,
                 Severity::Error, Origin::Crash);
        }
    } else if (words.starts_with("goroutine ") && words.ends_with("[running]:") && m_passage && !inDiagnostic()) {
        // From 1.1 to 1.7, and in OpenTofu, the panic's value has no "panic: " before it.
        m_passage->lines.front().text.insert(0, "panic: ");
        m_passage->origin = Origin::Crash;
        m_passage->standing = Standing::Stated;
        append(line, words);
    } else {
        return false;
    }
    return true;
}

bool PassageCollector::continuesDiagnostic(const Line &line, bool starred) const
{
    const std::string_view words = text::trimStart(line.text);
    const bool newVoice = m_lineVoice != line.voice;
    const bool apart = m_blanks > 1 || (m_legacy && (m_blanks > 0 || m_passage->standing == Standing::Bare));
    const bool listed = m_legacy
                        && (starred || isErrorCount(words) || m_passage->lines.size() > 2 + m_blanks
                            || m_passage->lines.front().text.ends_with(':'));
    const bool ownLine = m_passage->standing == Standing::Relayed && line.number != m_passage->lines.back().number
                         && !line.text.empty() && !text::isSpace(line.text.front());
    return !(complaintLevel(line) && (newVoice || ownLine)) && (!words.starts_with("ERROR: ") || inCommandOutput())
           && (!apart || listed);
}

bool PassageCollector::openBare(const Line &line)
{
    const std::string_view words = text::trimStart(line.text);
    std::string_view item = words;
    const bool starred = text::consume(item, "* ");
    text::consume(item, "- ");
    const std::optional<Severity> complaint = complaintLevel(line);

    if (inDiagnostic() && continuesDiagnostic(line, starred)) {
        return false;
    }
    static const Pattern sentence(R"(^(?:[Ee]rror [A-Za-z][a-z]+ing\b.*: \S|Error [a-z]+ing [^.]*!$|Cycle: \S+\.\S))");
    if (isClusterComplaint(line, words)) {
        open(line, words.substr(words.starts_with("error: ") ? 7 : 0), Standing::Background, Severity::Error,
             Origin::Cluster);
    } else if (complaint && m_passage && m_passage->standing == Standing::Relayed && isErrorCount(words)) {
        open(line, words, Standing::Relayed);
    } else if (!complaint && (isErrorCount(words) || sentence.foundIn(item))) {
        // After "...:" in the midst of a paragraph, it is the innermost cause of a message that lost its header.
        if (m_passage && !inDiagnostic() && m_blanks == 0 && m_passage->lines.size() > 1
            && m_passage->lines.back().text.ends_with("\":")) {
            m_passage->standing = Standing::Bare;
            return false;
        }
        open(line, words, Standing::Bare);
    } else if (startsWithSubject(item) && !item.contains("\" => ")
               && (starred || text::trim(item.substr(item.find(':') + 1)).contains(" "))) {
        open(line, words, Standing::Bare);
    } else if (complaint) {
        open(line, words, Standing::Relayed, *complaint);
    } else if (text::consume(item, "ERROR: ") || text::consume(item, "error: ") || text::consume(item, "FATAL: ")) {
        open(line, item, Standing::Relayed);
    } else {
        return false;
    }
    return true;
}

void PassageCollector::addText(const Line &line)
{
    const std::string_view words = text::trimStart(line.text);
    const std::string_view aligned = line.text.substr(std::min(m_indent, indentOf(line.text)));
    if (words.empty() || !openBare(line)) {
        const bool stray = m_passage && !inDiagnostic();
        if (m_passage && m_passage->boxed && !isLocationLine(words)) {
            m_loose.push_back({std::string(aligned), line.number, line.text.size()});
            if (m_loose.size() > maxLooseLines) {
                close();
            }
        } else if (isLocationLine(words)) {
            addLocation(line, aligned);
        } else if (!words.empty() && (!m_passage || (stray && (m_blanks > 0 || startsOwnSentence(words))))) {
            open(line, words, Standing::Stray, Severity::Error,
                 isClippedKlog(words) ? Origin::Cluster : Origin::Terraform);
        } else if (m_passage && (!stray || m_blanks == 0)) {
            append(line, aligned);
        }
    }
    m_blanks = words.empty() ? m_blanks + 1 : 0;
}

/// A location vouches for the text before it, and for the text after it.
void PassageCollector::addLocation(const Line &line, std::string_view aligned)
{
    if (!m_passage) {
        open(line, text::trimStart(line.text), Standing::Bare);
        return;
    }
    const bool weak = !inDiagnostic() || m_passage->standing == Standing::Relayed;
    adoptLoose();
    append(line, aligned);
    if (weak) {
        m_passage->standing = Standing::Bare;
    }
}

bool PassageCollector::startsOwnSentence(std::string_view words) const
{
    // Tools that embed Terraform print each diagnostic as one line, "Summary: Detail."
    const std::string &previous = m_passage->lines.back().text;
    return m_passage->lines.size() >= maxStrayLines || previous.ends_with(": |-")
           || (previous.ends_with('.') && text::isUpper(words.front()) && words.contains(": ") && words.ends_with('.'));
}

void PassageCollector::interrupt()
{
    if (m_passage && !(m_passage->boxed && inDiagnostic())) {
        close();
    }
}

void PassageCollector::close()
{
    if (!m_passage) {
        return;
    }
    const bool wrapped = !m_loose.empty() && m_passage->lines.back().width >= narrowestTerminal;
    m_loose.erase(wrapped ? std::ranges::find_if(m_loose, &PassageLine::isBlank) : m_loose.begin(), m_loose.end());
    adoptLoose();
    m_boxOpened = false;
    m_deliver(*std::exchange(m_passage, std::nullopt));
}

void PassageCollector::open(const Line &line, std::string_view words, Standing standing, Severity severity,
                            Origin origin)
{
    const bool boxOpened = m_boxOpened && !inDiagnostic();
    close();
    m_boxOpened = boxOpened;
    m_indent = indentOf(line.text);
    m_lineVoice = line.voice;
    // A wrapper that repeats a box may put its words before the top only.
    m_passage = Passage{severity, origin, standing, line.input, (boxOpened ? m_boxVoice : line.voice) + m_indent};
    append(line, words);
    m_legacy = standing != Standing::Stray && isErrorTree(*m_passage);
}

void PassageCollector::append(const Line &line, std::string_view words)
{
    if (m_legacy || m_passage->lines.size() < maxMessageLines) {
        m_passage->lines.push_back({std::string(words), line.number, line.text.size()});
    }
}

void PassageCollector::adoptLoose()
{
    for (PassageLine &loose : std::exchange(m_loose, {})) {
        PassageLine &last = m_passage->lines.back();
        if (loose.isBlank()) {
            continue;
        }
        if (last.width >= narrowestTerminal && loose.number == last.number + 1 && !text::isSpace(loose.text.front())) {
            last = {last.text + loose.text, last.number, loose.width};
        } else {
            m_passage->lines.push_back(std::move(loose));
        }
    }
}

} // namespace faultline
