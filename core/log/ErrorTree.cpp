#include "log/ErrorTree.h"

#include "base/Pattern.h"
#include "base/Text.h"

#include <limits>

namespace faultline {
namespace {

constexpr int uncounted = std::numeric_limits<int>::max();
constexpr std::size_t maxLeafDetailBytes = std::size_t{16} << 10;
constexpr std::size_t maxWrapperWords = 300;

/// Takes the headings off @p text that say nothing about the cause.
void dropHeadings(std::string_view &text)
{
    static const Pattern heading(
        R"(^(?:Error (?:applying plan|running plan|refreshing state|creating plan|asking for user input|configuring|)"
        R"(importing|validating)|(?:module )?root|Errors|Warnings):\s*)");
    while (const auto groups = heading.find(text)) {
        text.remove_prefix((*groups)[0].size());
    }
}

/// Takes `ADDRESS: ` or `ADDRESS (destroy): ` off @p text.
std::optional<Address> takeSubject(std::string_view &text)
{
    std::string_view rest = text;
    std::optional<Address> address = Address::take(rest);
    if (address && rest.starts_with(" (")) {
        rest.remove_prefix(std::min(rest.find(')'), rest.size() - 1) + 1);
    }
    if (!address || !(text::consume(rest, ": ") || rest == ":")) {
        return std::nullopt;
    }
    text = rest == ":" ? std::string_view() : rest;
    return address;
}

/// Inner items name a resource without its module, and without its index if that is the only instance.
std::optional<Address> fullest(const std::optional<Address> &outer, const std::optional<Address> &inner)
{
    if (!outer || !inner) {
        return outer ? outer : inner;
    }
    const Address placed = inner->modulePrefix().empty() ? inner->inModule(outer->modulePrefix()) : *inner;
    return outer->text().starts_with(placed.text()) || !placed.isResource() ? outer : placed;
}

bool takeBullet(std::string_view &text)
{
    text = text::trimStart(text);
    return text::consume(text, "* ") || text::consume(text, "• ");
}

std::optional<Pattern::Groups> findCount(std::string_view text)
{
    static const Pattern count(R"((?:^|:? )(\d+) (?:error(?:s|\(s\))? (?:occurred|decoding)|problems):?$)");
    return count.find(text);
}

class TreeReader
{
public:
    explicit TreeReader(const Passage &passage)
        : m_passage(passage)
        , m_lines(passage.lines)
    {}

    std::vector<Diagnostic> read() &&
    {
        takeItem();
        while (!m_lines.empty()) {
            const PassageLine &line = m_lines.front();
            if (!line.isBlank() && startsItem(line.text)) {
                takeItem();
                continue;
            }
            m_rest.push_back(&line);
            m_lines = m_lines.subspan(1);
        }
        closeLeaf(false);
        return std::move(m_leaves);
    }

private:
    struct Wrapper
    {
        int itemsLeft = uncounted;
        std::optional<Address> address;
        std::string words; ///< What it adds to the message of each leaf.
    };

    bool startsItem(std::string_view line) const
    {
        const bool bullet = takeBullet(line);
        const bool dash = !bullet && text::consume(line, "- ");
        const bool expected = !m_wrappers.empty() && m_wrappers.back().itemsLeft > 0;
        // Markdown swallows bullets, and pastes lose the lines that count.
        return m_awaitingItem || ((bullet || dash || expected) && startsWithSubject(line))
               || (expected && (bullet || (dash && m_dashed)));
    }

    void takeItem()
    {
        closeLeaf(true);
        const LineNumber first = m_lines.front().number;
        const std::string item = takeUnwrapped(m_lines);
        std::string_view words = item;
        m_dashed = !takeBullet(words) && text::consume(words, "- ");

        Wrapper context = m_wrappers.empty() ? Wrapper() : m_wrappers.back();
        if (!m_wrappers.empty() && m_wrappers.back().itemsLeft > 0) {
            --m_wrappers.back().itemsLeft;
        }
        dropHeadings(words);
        context.address = fullest(context.address, takeSubject(words));
        while (const std::optional<Address> repeated = takeSubject(words)) {
            // Some errors name their resource twice; a different name is what the error is about.
            context.address = repeated->local() == context.address->local() || !context.address->isResource()
                                  ? fullest(context.address, repeated)
                                  : context.address;
        }

        const auto count = findCount(words);
        m_awaitingItem = count || words.empty() || (words.ends_with("module root:"));
        if (m_awaitingItem) {
            const std::string_view own = count ? words.substr(0, (*count)[0].begin() - words.begin()) : words;
            if (!own.empty() && context.words.size() < maxWrapperWords) {
                context.words.append(own).append(own.ends_with(':') ? " " : ": ");
            }
            context.itemsLeft = count ? text::toInt((*count)[1]).value_or(uncounted) : uncounted;
            m_wrappers.push_back(std::move(context));
            return;
        }
        Diagnostic &leaf = m_leaves.emplace_back(m_passage.blankDiagnostic(first));
        leaf.span.last = (m_lines.data() - 1)->number;
        leaf.summary = context.words.append(words);
        leaf.address = std::move(context.address);
        m_leafOpen = true;
        while (!m_wrappers.empty() && m_wrappers.back().itemsLeft == 0) {
            m_wrappers.pop_back();
        }
    }

    /// Gives the last leaf its further lines: all of them if another item follows, else those that are attached.
    void closeLeaf(bool itemFollows)
    {
        if (std::exchange(m_leafOpen, false)) {
            Diagnostic &leaf = m_leaves.back();
            bool afterBlank = false;
            for (const PassageLine *line : m_rest) {
                const bool announced = (leaf.detail.empty() ? leaf.summary : leaf.detail).ends_with(':');
                const bool attached = itemFollows || !afterBlank || announced || line->isBlank()
                                      || (text::isSpace(line->text.front()) && !line->text.contains(" = "));
                if (!attached || leaf.detail.size() > maxLeafDetailBytes) {
                    break;
                }
                if (!line->isBlank()) {
                    leaf.detail += leaf.detail.empty() ? std::string(text::trim(line->text)) : '\n' + line->text;
                    leaf.span.last = line->number;
                }
                afterBlank = line->isBlank();
            }
            locate(leaf);
        }
        m_rest.clear();
    }

    static void locate(Diagnostic &leaf)
    {
        static const Pattern resource(R"(^resource '([^']+)')");
        if (const auto groups = leaf.address ? std::nullopt : resource.find(leaf.summary)) {
            leaf.address = Address::parse((*groups)[1]);
        }
        locateByWords(leaf);
    }

    const Passage &m_passage;
    PassageLines m_lines;
    std::vector<Wrapper> m_wrappers;
    std::vector<Diagnostic> m_leaves;
    std::vector<const PassageLine *> m_rest;
    bool m_awaitingItem = false;
    bool m_leafOpen = false;
    bool m_dashed = false;
};

} // namespace

bool isTreeHeading(std::string_view line)
{
    static const Pattern heading(
        R"(^Error (?:applying plan|running plan|refreshing state|creating plan|asking for user input|)"
        R"(downloading modules|loading (?:modules|config|configuration|state)|locking state|getting plugins|configuring):)");
    return line.starts_with("Error ") && heading.foundIn(line);
}

bool isErrorCount(std::string_view line)
{
    const auto count = !line.empty() && text::isDigit(line.front()) ? findCount(line) : std::nullopt;
    return count && (*count)[0].size() == line.size();
}

bool startsWithSubject(std::string_view line)
{
    static const Pattern named(
        R"(^(?:(?:module|output|resource|variable|provider config) ["'][^"']+["'](?: config| depends_on)?|module root): )");
    return line.contains(":") && (takeSubject(line) || named.foundIn(line));
}

bool isErrorTree(const Passage &passage)
{
    if (passage.boxed
        || std::ranges::any_of(passage.lines, [](const PassageLine &line) { return isLocationLine(line.text); })) {
        return false;
    }
    std::string_view first = text::trim(passage.lines.front().text);
    if (takeBullet(first) || isTreeHeading(first) || first == "Errors:" || first == "Warnings:") {
        return true;
    }
    text::consume(first, "- ");
    // From 0.12 on, providers put the same lists inside one diagnostic, after words of their own.
    return startsWithSubject(first) || isErrorCount(first)
           || (first.ends_with("error(s) occurred:") && findCount(first));
}

std::vector<Diagnostic> readErrorTree(const Passage &passage)
{
    return TreeReader(passage).read();
}

} // namespace faultline
