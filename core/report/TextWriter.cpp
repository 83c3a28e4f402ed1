#include "report/TextWriter.h"

#include "base/Text.h"
#include "report/Printable.h"
#include "report/Wording.h"

namespace faultline {
namespace {

/// In the order of Ink. Each starts with a reset.
constexpr auto colourCodes =
    std::to_array<std::string_view>({"\x1b[0m", "\x1b[0;1m", "\x1b[0;2m", "\x1b[0;36m", "\x1b[0;1;31m", "\x1b[0;1;33m",
                                     "\x1b[0;1;34m", "\x1b[0;1;32m"});

std::size_t columnsOf(std::string_view text)
{
    const auto startsCharacter = [](unsigned char c) { return (c & 0xC0U) != 0x80U; };
    // U+3000 to U+9FFF: kana, kanji and their punctuation take two columns.
    const auto startsWideCharacter = [](unsigned char c) { return c >= 0xE3U && c <= 0xE9U; };
    return std::ranges::count_if(text, startsCharacter) + std::ranges::count_if(text, startsWideCharacter);
}

std::string forTerminal(std::string_view bytes)
{
    return QByteArray::fromStdString(printable(bytes)).replace('\t', "    ").toStdString();
}

/// What is never broken across lines, with the white space before it.
struct Word
{
    std::string space;
    TextWriter::Pieces parts;
    std::size_t columns = 0;
};

/// Adds @p part to the last of @p words. Japanese prose has few spaces, so its commas and full stops end a word too.
void append(std::vector<Word> &words, std::string_view part, Ink ink)
{
    constexpr std::string_view comma = "、";
    constexpr std::string_view stop = "。";
    while (!part.empty()) {
        const std::size_t mark =
            ink == Ink::Code ? std::string_view::npos : std::min(part.find(comma), part.find(stop));
        const std::string_view phrase = part.substr(0, std::min(mark, part.size()) + stop.size());
        words.back().parts.push_back({std::string(phrase), ink});
        words.back().columns += columnsOf(phrase);
        words.resize(words.size() + (mark == std::string_view::npos ? 0 : 1));
        part.remove_prefix(phrase.size());
    }
}

std::vector<Word> wordsOf(const TextWriter::Pieces &body)
{
    std::vector<Word> words(1);
    for (const auto &[bytes, ink] : body) {
        const std::string characters = forTerminal(bytes);
        const auto breaks = [code = ink == Ink::Code](char c) { return c == '\n' || (c == ' ' && !code); };
        for (std::string_view rest = characters; !rest.empty();) {
            if (const std::string_view space = text::takeWhile(rest, breaks); !space.empty()) {
                words.resize(words.size() + (words.back().parts.empty() ? 0 : 1));
                words.back().space += space;
            }
            if (const std::string_view part = text::takeWhile(rest, std::not_fn(breaks)); !part.empty()) {
                append(words, part, ink);
            }
        }
    }
    words.resize(words.size() - (words.back().parts.empty() ? 1 : 0));
    return words;
}

} // namespace

TextWriter::TextWriter(const TextStyle &style)
    : m_style(style)
{}

TextWriter::Pieces TextWriter::prose(std::string_view advice, Ink ink) const
{
    Pieces pieces;
    for (const wording::Span &span : wording::spans(advice)) {
        const std::string mark = span.code && !m_style.colour ? "`" : "";
        pieces.push_back({std::string(mark).append(span.text).append(mark), span.code ? Ink::Code : ink});
    }
    return pieces;
}

void TextWriter::wrap(const Piece &lead, const Piece &margin, const Pieces &body)
{
    const auto breakLine = [&] {
        endLine();
        put(forTerminal(margin.text), margin.ink);
    };
    put(forTerminal(lead.text), lead.ink);
    bool lineIsEmpty = true;
    for (const Word &word : wordsOf(body)) {
        std::string_view space = word.space;
        while (space.contains("\n")) {
            text::takeLine(space);
            breakLine();
            lineIsEmpty = true;
        }
        if (!lineIsEmpty && std::cmp_greater(m_column + space.size() + word.columns, m_style.width)) {
            breakLine();
        } else {
            put(space, m_ink);
        }
        for (const Piece &part : word.parts) {
            put(part.text, part.ink);
        }
        lineIsEmpty = false;
    }
    endLine();
}

void TextWriter::hang(const Piece &lead, const Pieces &body)
{
    wrap(lead, {std::string(columnsOf(lead.text), ' ')}, body);
}

void TextWriter::verbatim(const Piece &margin, const Piece &body)
{
    const std::string lines = forTerminal(body.text);
    std::string_view rest = lines;
    do {
        put(forTerminal(margin.text), margin.ink);
        put(text::takeLine(rest), body.ink);
        endLine();
    } while (!rest.empty());
}

void TextWriter::gap()
{
    m_gap = !m_text.empty();
}

std::string TextWriter::finish() &&
{
    return std::move(m_text);
}

void TextWriter::put(std::string_view text, Ink ink)
{
    if (std::exchange(m_gap, false)) {
        m_text += '\n';
    }
    if (std::exchange(m_ink, ink) != ink && m_style.colour) {
        m_text += colourCodes.at(static_cast<std::size_t>(ink));
    }
    m_text += text;
    m_column += columnsOf(text);
}

void TextWriter::endLine()
{
    m_text.erase(m_text.find_last_not_of(' ') + 1);
    put("\n", Ink::Plain);
    m_column = 0;
}

} // namespace faultline
