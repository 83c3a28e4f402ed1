#include "config/SourceFile.h"

#include "base/Text.h"
#include "config/Parser.h"

namespace faultline::config {
namespace {

/// A fault of the file as a whole, which explains whatever else the parser stumbled over.
std::optional<SyntaxFault> overallFault(const SourceFile &file)
{
    const std::string_view content = file.text();
    if (content.contains(std::string_view("\0", 1))) {
        return SyntaxFault{SyntaxFault::Kind::BadEncoding};
    }
    if (looksLikeSymlink(content)) {
        return SyntaxFault{SyntaxFault::Kind::SymlinkAsText, file.lineRange(1)};
    }
    for (int line = 1; line <= file.lineCount(); ++line) {
        if (file.text(file.lineRange(line)).starts_with("<<<<<<< ")) {
            return SyntaxFault{SyntaxFault::Kind::MergeConflict, file.lineRange(line)};
        }
    }
    return std::nullopt;
}

} // namespace

SourceFile::SourceFile(std::string path, std::optional<std::string> text, Dialect dialect, Form form)
    : m_path(std::move(path))
    , m_lineStarts{0}
{
    if (!text) {
        m_faults = {{SyntaxFault::Kind::NotRead}};
        return;
    }
    m_text = std::move(*text);
    for (std::size_t end = m_text.find('\n'); end < m_text.size() - 1; end = m_text.find('\n', end + 1)) {
        m_lineStarts.push_back(static_cast<std::uint32_t>(end + 1));
    }
    if (form == Form::Plain) {
        return;
    }
    m_json = form == Form::Body
             && (m_path.ends_with(".json") || (dialect == Dialect::Hcl1 && text::trimStart(m_text).starts_with('{')));
    Parsed parsed = form == Form::Template ? Parser::parseTemplate(*this, dialect) : Parser::parseBody(*this, dialect);
    m_nodeCount = parsed.nodes;
    if (const auto fault = parsed.faults.empty() || form != Form::Body ? std::nullopt : overallFault(*this)) {
        parsed = {.faults = {*fault}};
    }
    m_root = std::move(parsed.root);
    m_faults = std::move(parsed.faults);
    m_skipped = std::move(parsed.skipped);
}

bool SourceFile::hasFaultIn(ByteRange range) const
{
    return std::ranges::any_of(m_faults,
                               [range](const SyntaxFault &fault) { return range.contains(fault.range.begin); });
}

int SourceFile::lineAt(std::uint32_t offset) const
{
    return static_cast<int>(std::ranges::upper_bound(m_lineStarts, offset) - m_lineStarts.begin());
}

ByteRange SourceFile::lineRange(int line) const
{
    ByteRange range{m_lineStarts.at(line - 1),
                    line < lineCount() ? m_lineStarts[line] : static_cast<std::uint32_t>(m_text.size())};
    for (const char end : {'\n', '\r'}) {
        range.end -= text(range).ends_with(end) ? 1 : 0;
    }
    return range;
}

bool looksLikeSymlink(std::string_view content)
{
    const std::string_view target = text::trim(content);
    return target.size() < 1024 && target.find_first_of(" \t\n\"{}=#*") == std::string_view::npos
           && (target.contains("/") || target.ends_with(".tf") || target.ends_with(".tfvars"));
}

} // namespace faultline::config
