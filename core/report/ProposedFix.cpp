#include "report/ProposedFix.h"

#include "fix/FixPlan.h"

namespace faultline {
namespace {

/// Turns offsets, which it is given in order, into positions.
class PositionCounter
{
public:
    explicit PositionCounter(std::string_view text)
        : m_text(text)
        , m_offset(text.starts_with("\xEF\xBB\xBF") ? 3 : 0)
    {}

    ProposedFix::Position at(std::size_t offset)
    {
        for (; m_offset < offset; ++m_offset) {
            const auto byte = static_cast<unsigned char>(m_text[m_offset]);
            const int units = int{(byte & 0xC0U) != 0x80U} + int{byte >= 0xF0U};
            m_position = byte == '\n' ? ProposedFix::Position{m_position.line + 1, 1}
                                      : ProposedFix::Position{m_position.line, m_position.column + units};
        }
        return m_position;
    }

private:
    std::string_view m_text;
    std::size_t m_offset;
    ProposedFix::Position m_position;
};

void addOnce(std::vector<std::string> &sentences, const QString &sentence)
{
    constexpr std::size_t most = 10;
    if (!sentence.isEmpty() && sentences.size() < most && !std::ranges::contains(sentences, sentence.toStdString())) {
        sentences.push_back(sentence.toStdString());
    }
}

std::vector<ProposedFix::File> filesOf(const fix::FixPlan &plan, const ProposedFix::Mask &mask)
{
    std::vector<ProposedFix::File> files;
    for (const auto &[path, draft] : plan.drafts) {
        ProposedFix::File file{path};
        PositionCounter positions(draft.original());
        for (const auto &piece : draft.pieces()) {
            if (plan.edits.at(piece.edit).upstream) {
                continue;
            }
            if (mask(piece.text) != piece.text || mask(path) != path || !QByteArrayView(piece.text).isValidUtf8()) {
                return {};
            }
            file.replacements.push_back({positions.at(piece.range.begin), positions.at(piece.range.end), piece.text});
        }
        if (!file.replacements.empty()) {
            files.push_back(std::move(file));
        }
    }
    return files;
}

} // namespace

std::optional<ProposedFix> ProposedFix::of(const Analysis &analysis, std::size_t finding, const Mask &mask)
{
    const fix::FixPlan plan = fix::proposedFixes(analysis, finding);
    const std::string diff = fix::unifiedDiff(plan.changes());
    if (diff.empty()) {
        return std::nullopt;
    }
    ProposedFix proposed{.folder = static_cast<std::size_t>(analysis.moduleFolders.indexOf(plan.folder)),
                         .diff = mask(diff),
                         .files = filesOf(plan, mask)};
    proposed.diffIsTrue = proposed.diff == diff;
    for (const fix::Edit &edit : plan.edits) {
        addOnce(proposed.descriptions, edit.upstream ? QString() : edit.description);
        addOnce(proposed.risks, edit.upstream ? QString() : edit.risk);
    }
    return proposed;
}

} // namespace faultline
