#include "plan/FindingChanges.h"

#include "base/Text.h"
#include "common/Card.h"
#include "plan/ChangeBlock.h"

#include <QLabel>
#include <QVBoxLayout>

namespace faultline {

FindingChanges::FindingChanges(const Finding &finding, const Analysis &analysis, QWidget *parent)
    : QWidget(parent)
{
    constexpr std::size_t maxShown = 3;
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    for (const ChangeId &id : std::span(finding.changes).first(std::min(finding.changes.size(), maxShown))) {
        const ResourceChange &change = analysis.runs[id.run].changes->changes[id.index];
        // The inspector is narrow, so only the values that change are shown, without what holds them.
        std::vector<ChangeRow> rows = rowsOf(change.attributes);
        const auto isFrame = [](const ChangeRow &row) {
            return row.mark == ' '
                   || (row.mark == '~' && row.depth > 0 && text::endsWithAny(row.text, "{", "[", "<<EOT"));
        };
        std::erase_if(rows, isFrame);
        for (ChangeRow &row : rows) {
            row.depth = std::min(row.depth, 1);
            row.text = text::trim(row.text);
        }

        auto *card = new Card;
        auto *inside = new QVBoxLayout(card);
        inside->setContentsMargins(8, 6, 8, 6);
        auto *name = new TextBlock(card);
        name->addLink(text::toQString(change.address.text()), change.lines, TextBlock::Style::Code);
        for (TextBlock *block :
             std::initializer_list<TextBlock *>{name, new ChangeBlock(rows, change.lines.input, card)}) {
            connect(block, &TextBlock::placeChosen, this, &FindingChanges::placeChosen);
            inside->addWidget(block);
            block->setVisible(!block->document()->isEmpty());
        }
        column->addWidget(card);
    }
    if (finding.changes.size() > maxShown) {
        column->addWidget(plainLabel(tr("and %L1 more in the Plan tab").arg(finding.changes.size() - maxShown)));
    }
}

} // namespace faultline
