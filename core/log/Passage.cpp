#include "log/Passage.h"

#include "base/Pattern.h"
#include "base/Text.h"
#include "log/ErrorTree.h"

namespace faultline {
namespace {

/// Terraform wraps at this column, or at the edge of a wider terminal.
constexpr std::size_t wrapColumn = 75;
constexpr std::size_t maxDetailBytes = std::size_t{64} << 10;

std::optional<Pattern::Groups> findPosition(std::string_view line)
{
    static const Pattern position(R"(^\s*on (\S.{0,300}?) line (\d+)(?:, in (.*?):?|:|,|)[*`]*$)");
    return line.contains(" line ") ? position.find(line) : std::nullopt;
}

std::optional<Address> findSubject(std::string_view line)
{
    line = text::trim(line);
    if (!text::consume(line, "with ") || !line.ends_with(',')) {
        return std::nullopt;
    }
    return Address::parse(line.substr(0, line.size() - 1));
}

void setPosition(Diagnostic &diagnostic, std::string_view file, std::string_view line)
{
    // "<empty>" and "<value for var.x>" are no files.
    if (!file.empty() && !file.starts_with('<')) {
        diagnostic.file = file;
        diagnostic.line = text::toInt(line);
    } else if (file.starts_with("<value ")) {
        diagnostic.context = file;
    }
}

/// Whether a person wrote @p line, or pasted configuration, after the tool's last word.
bool isForeign(std::string_view line)
{
    static const Pattern foreign(
        R"re(^(?:(?:resource|data|module|variable|output|provider) "[^"]*".*\{|(?:locals|terraform) \{|#{1,6} \w|\*\*\w|\[[\w-]+\]$)re"
        R"(|(?:I|I'm|I've|My|We|Hi|Hello|Thanks|Thank you|Any (?:idea|help|suggestion)s?|Here(?:'s| is| are)|What|How|Does anyone)"
        R"(|Can (?:any|some)one|Expected [Bb]ehaviou?r|Actual [Bb]ehaviou?r|Steps to [Rr]eproduce|Sign up for)\b|exit status \d+$))");
    return foreign.foundIn(line);
}

/// Whether @p line ended only because the first word of @p next did not fit. Indented lines are never wrapped.
bool wasWrapped(std::string_view line, std::string_view next)
{
    const auto standsAlone = [](std::string_view text) { return text::startsWithAny(text, " ", "\t", "---"); };
    return !standsAlone(line) && !standsAlone(next) && !text::startsWithAny(next, "- ", "* ")
           && line.size() + 1 + std::min(next.find(' '), next.size()) >= wrapColumn;
}

/// Reads the parts of a diagnostic in the style of 0.12 and later.
class DiagnosticParts
{
public:
    explicit DiagnosticParts(const Passage &passage)
        : m_passage(passage)
        , m_diagnostic(passage.blankDiagnostic(passage.lines.front().number))
    {}

    Diagnostic read() &&
    {
        PassageLines lines = m_passage.lines;
        if (!isLocationLine(lines.front().text)) {
            m_diagnostic.summary = takeUnwrapped(lines);
            m_diagnostic.span.last = (lines.data() - 1)->number;
        }
        // A message may hold anything, empty lines too, up to the location that follows it.
        const auto location =
            std::ranges::find_if(lines, [](const PassageLine &line) { return isLocationLine(line.text); });
        if (location != lines.end()) {
            addDetail({lines.begin(), location}, true);
            lines = {location, lines.end()};
            takeLocation(lines);
        }
        addDetail(lines, m_passage.boxed);

        if (m_diagnostic.summary.empty()) {
            std::string_view detail = m_diagnostic.detail;
            m_diagnostic.summary = text::takeLine(detail);
            m_diagnostic.detail = std::string(text::trim(detail));
        }
        locateByWords(m_diagnostic);
        return std::move(m_diagnostic);
    }

private:
    void takeLocation(PassageLines &lines)
    {
        for (; !lines.empty() && (lines.front().isBlank() || readLocationLine(lines.front().text));
             lines = lines.subspan(1)) {
            if (!lines.front().isBlank()) {
                m_diagnostic.span.last = lines.front().number;
            }
        }
    }

    bool readLocationLine(std::string_view line)
    {
        static const Pattern source(R"(^\s*(\d+):(?: (.*)|$))");
        static const Pattern statement(
            R"(^(?:while calling |[\w-]+[.\[]\S*(?: "[^"]*"\])? (?:is|has an?|will be known) ))");
        std::string_view rest = text::trim(line);
        if (std::optional<Address> subject = findSubject(line)) {
            m_diagnostic.address = m_diagnostic.address ? m_diagnostic.address : std::move(subject);
        } else if (const auto position = m_positioned ? std::nullopt : findPosition(line)) {
            m_diagnostic.context = (*position)[3];
            setPosition(m_diagnostic, (*position)[1], (*position)[2]);
            m_positioned = true;
        } else if (const auto numbered = source.find(line)) {
            m_diagnostic.snippet.push_back({text::toInt((*numbered)[1]).value_or(0), std::string((*numbered)[2])});
        } else if (text::startsWithAny(rest, "├─", "|---", "(source code not available)")) {
            m_inValues = true;
        } else if (m_inValues && (text::consume(rest, "│") || text::consume(rest, "|") || statement.foundIn(rest))) {
            m_diagnostic.values.emplace_back(text::trim(rest));
        } else {
            return false;
        }
        return true;
    }

    /// Adds @p lines to the detail: all if they are @p surely the tool's, else as far as they look like it.
    void addDetail(PassageLines lines, bool surely)
    {
        std::string &detail = m_diagnostic.detail;
        std::size_t blanks = detail.empty() ? 0 : 1;
        std::string_view previous;
        for (const PassageLine &line : lines) {
            if (line.isBlank()) {
                ++blanks;
                continue;
            }
            if ((!surely && (blanks > 1 || isForeign(line.text))) || detail.size() > maxDetailBytes) {
                return;
            }
            if (detail.empty()) {
                detail = text::head(text::trim(line.text), maxDetailBytes);
            } else {
                const std::string_view joint = wasWrapped(previous, line.text) ? " " : "\n";
                detail.append(blanks > 0 ? "\n\n" : joint).append(text::head(line.text, maxDetailBytes));
            }
            m_diagnostic.span.last = line.number;
            previous = line.text;
            blanks = 0;
        }
    }

    const Passage &m_passage;
    Diagnostic m_diagnostic;
    bool m_positioned = false;
    bool m_inValues = false;
};

Diagnostic readCrash(const Passage &passage)
{
    constexpr std::size_t stackLines = 24;
    Diagnostic crash = passage.blankDiagnostic(passage.lines.front().number);
    crash.summary = passage.lines.front().text;
    std::vector<std::string> stack;
    for (const PassageLine &line : PassageLines(passage.lines).subspan(1)) {
        static const Pattern frame(R"(^\s|^goroutine |^\[signal |^created by |\.go:\d+|\)$|^Plugin: |^runtime)");
        if (line.isBlank()) {
            continue;
        }
        if (!frame.foundIn(line.text)) {
            break;
        }
        crash.span.last = std::max(crash.span.last, line.number);
        if (stack.size() < stackLines) {
            stack.push_back(line.text);
        }
    }
    crash.detail = text::join(stack, "\n");
    return crash;
}

} // namespace

bool isLocationLine(std::string_view line)
{
    line = text::trimStart(line);
    return line.starts_with("on ") ? findPosition(line).has_value() : findSubject(line).has_value();
}

std::string takeUnwrapped(PassageLines &lines)
{
    // Terraform never wraps a summary, so lines of one width, or of a usual terminal's, were broken mid-word.
    const std::size_t width = lines.front().width;
    const bool wrapped = width == 80 || width == 120 || (width >= 60 && lines.size() > 2 && lines[1].width == width);
    std::string text = lines.front().text;
    std::size_t count = 1;
    for (; wrapped && count < lines.size() && lines[count - 1].width + 1 >= width && lines[count - 1].width <= width;
         ++count) {
        const std::string &next = lines[count].text;
        if (next.empty() || text::startsWithAny(next, "  ", "\t", "* ") || isLocationLine(next)) {
            break;
        }
        text.append(lines[count - 1].width < width ? " " : "").append(next);
    }
    lines = lines.subspan(count);
    return std::string(text::head(text::trim(text), maxDetailBytes));
}

void locateByWords(Diagnostic &diagnostic)
{
    const std::string words = text::collapse(text::head(diagnostic.message(), 2000));
    if (!diagnostic.file && (words.contains(".tf") || words.contains(".hcl") || words.contains(".tofu"))) {
        static const Pattern position(
            R"(\b[Oo]n (\S+) line (\d+)[,:]|\((\S+\.tf):(\d+)\)|(?:^|: )(\S+\.(?:tf|tfvars|hcl|tofu)):(\d+),\d+|)"
            R"( at (\S+\.tf):(\d+),\d+$|(?:[Pp]arsing|loading|reading) (\S+\.tf(?:vars|\.json)?): (?:At (\d+):\d+)?)");
        if (const auto groups = position.find(words)) {
            for (std::size_t file = 1; file + 1 < groups->size(); file += 2) {
                setPosition(diagnostic, (*groups)[file], (*groups)[file + 1]);
            }
        }
    }
    if (!diagnostic.address) {
        static const Pattern mention(
            R"((?:applying changes to|expanding the plan for|\bResource|\bwith) )"
            R"(((?:\S|\["[^"]*"\])+)(?:, provider | to include | has (?:lifecycle\.)?prevent_destroy|, on \S+ line ))");
        if (const auto groups = mention.find(words)) {
            diagnostic.address = Address::parse((*groups)[1]);
        }
    }
}

std::vector<Sighting> readPassage(const Passage &passage)
{
    std::vector<Diagnostic> diagnostics;
    if (passage.origin == Origin::Crash) {
        diagnostics.push_back(readCrash(passage));
    } else if (isErrorTree(passage)) {
        diagnostics = readErrorTree(passage);
    } else {
        diagnostics.push_back(DiagnosticParts(passage).read());
    }
    std::vector<Sighting> sightings;
    for (Diagnostic &diagnostic : diagnostics) {
        if (diagnostic.summary.empty() && diagnostic.file) {
            diagnostic.summary = text::trim(passage.lines.front().text);
        }
        const bool located = diagnostic.line && passage.standing == Standing::Stray && !diagnostic.snippet.empty();
        if (!diagnostic.summary.empty()) {
            sightings.push_back({std::move(diagnostic), located ? Standing::Bare : passage.standing, passage.voice});
        }
    }
    return sightings;
}

} // namespace faultline
