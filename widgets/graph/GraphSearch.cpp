#include "graph/GraphSearch.h"

#include "base/Text.h"
#include "common/Actions.h"
#include "common/Look.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QLineEdit>

namespace faultline {

GraphSearch::GraphSearch(QWidget *parent)
    : QWidget(parent)
    , m_words(new QLineEdit)
    , m_count(plainLabel())
{
    m_words->setPlaceholderText(tr("Find a resource"));
    m_words->setAccessibleName(m_words->placeholderText());
    m_words->setClearButtonEnabled(true);
    auto *row = new QHBoxLayout(this);
    row->setContentsMargins(4, 0, 4, 0);
    row->addWidget(m_words, 1);
    row->addWidget(m_count);

    QAction *find = makeAction(this, tr("Find a Resource"), QKeySequence::Find);
    QAction *next = makeAction(this, tr("Next Match"), QKeySequence::FindNext);
    QAction *previous = makeAction(this, tr("Previous Match"), QKeySequence::FindPrevious);
    addActions({find, next, previous});
    connect(find, &QAction::triggered, this, [this] {
        m_words->setFocus();
        m_words->selectAll();
    });
    connect(next, &QAction::triggered, this, [this] { step(1); });
    connect(previous, &QAction::triggered, this, [this] { step(-1); });
    connect(m_words, &QLineEdit::returnPressed, next, &QAction::trigger);
    connect(m_words, &QLineEdit::textChanged, this, &GraphSearch::search);
}

void GraphSearch::searchIn(std::shared_ptr<const RunGraph> run, bool bookkeeping)
{
    if (m_run != run || m_bookkeeping != bookkeeping) {
        m_run = std::move(run);
        m_bookkeeping = bookkeeping;
        search();
    }
}

void GraphSearch::search()
{
    m_matches.clear();
    m_current.reset();
    if (const std::string wanted = text::lower(m_words->text().trimmed().toStdString()); m_run && !wanted.empty()) {
        const std::vector<graph::Node> &nodes = m_run->graph.nodes;
        for (graph::NodeId id = 0; id < nodes.size(); ++id) {
            if ((m_bookkeeping || nodes[id].kind <= graph::Kind::Module)
                && text::lower(nodes[id].name).contains(wanted)) {
                m_matches.push_back(id);
            }
        }
        std::ranges::sort(m_matches, {}, [&](graph::NodeId id) { return std::string_view(nodes[id].name); });
    }
    showCount();
    Q_EMIT matchesChanged();
}

void GraphSearch::step(int steps)
{
    if (const std::ptrdiff_t count = std::ssize(m_matches); count > 0) {
        m_current = (m_current.value_or(steps > 0 ? -1 : 0) + steps + count) % count;
        showCount();
        Q_EMIT matchChosen(m_matches[*m_current]);
    }
}

void GraphSearch::showCount()
{
    const int count = static_cast<int>(m_matches.size());
    m_count->setText(m_current ? tr("%1 of %2").arg(*m_current + 1).arg(count) : tr("%1 found").arg(count));
    m_count->setVisible(!m_words->text().isEmpty());
}

} // namespace faultline
