#include "http/ExchangeList.h"

#include "base/Text.h"
#include "common/Card.h"
#include "common/TextBlock.h"
#include "http/BodyFormat.h"
#include "http/HttpWords.h"

#include <QCheckBox>
#include <QToolButton>
#include <QVBoxLayout>

namespace faultline {
namespace {

/// Later exchanges show their response only when they are unfolded.
constexpr std::size_t exchangesWithBody = 2;

} // namespace

ExchangeList::ExchangeList(const Finding &finding, QWidget *parent)
    : QWidget(parent)
    , m_exchanges(finding.exchanges)
    , m_unfolded(m_exchanges.size())
    , m_cards(new QVBoxLayout)
    , m_showSecrets(new QCheckBox(tr("Show secrets")))
{
    for (const HttpExchange &exchange : m_exchanges) {
        m_redactor.learn(exchange.url);
        for (const std::optional<HttpMessage> *message : {&exchange.request, &exchange.response}) {
            m_redactor.learn(*message ? (*message)->headers + '\n' + (*message)->body : std::string());
        }
    }
    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->addLayout(m_cards);
    column->addWidget(m_showSecrets);
    m_showSecrets->hide();
    connect(m_showSecrets, &QCheckBox::toggled, this, &ExchangeList::rebuild);
    rebuild();
}

void ExchangeList::rebuild()
{
    qDeleteAll(findChildren<Card *>(Qt::FindDirectChildrenOnly));
    for (std::size_t index = 0; index < m_exchanges.size(); ++index) {
        m_cards->addWidget(makeCard(index));
    }
}

QWidget *ExchangeList::makeCard(std::size_t index)
{
    const HttpExchange &exchange = m_exchanges[index];
    const bool inferred = exchange.tie == HttpExchange::Tie::Likely || exchange.tie == HttpExchange::Tie::Candidate;
    auto *card = new Card(inferred ? Qt::DashLine : Qt::SolidLine, this);
    auto *column = new QVBoxLayout(card);
    column->setContentsMargins(8, 6, 8, 4);
    column->setSpacing(2);

    TextBlock *head = makeText(card);
    const LogSpan &lines = (exchange.response ? exchange.response : exchange.request)->lines;
    head->add(exchange.request ? text::toQString(exchange.method + ' ' + shown(exchange.url)) : tr("No request logged"),
              TextBlock::Style::StrongCode);
    head->newParagraph(3).add(httpwords::status(exchange), TextBlock::Style::Strong);
    const QString facts = dotted(
        {text::toQString(exchange.operation), exchange.duration ? httpwords::duration(*exchange.duration) : QString()});
    head->add(QStringLiteral(" · ") + (facts.isEmpty() ? facts : facts + QStringLiteral(" · ")),
              TextBlock::Style::Muted)
        .addLink(tr("Line %L1").arg(lines.first.value()), lines);
    if (exchange.response && index < exchangesWithBody) {
        addBody(*head, *exchange.response);
    }
    head->newParagraph(6).add(httpwords::tie(exchange.tie), TextBlock::Style::Muted);
    if (!exchange.rivals.empty()) {
        head->newParagraph(3).add(tr("The log does not pair them, so the response may be for:"),
                                  TextBlock::Style::Muted);
    }
    for (const std::string &rival : exchange.rivals) {
        head->newParagraph().add(text::toQString(shown(rival)), TextBlock::Style::MutedCode);
    }

    auto *unfold = new QToolButton;
    unfold->setText(index < exchangesWithBody ? tr("Request and headers") : tr("Bodies and headers"));
    unfold->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
    unfold->setIconSize(QSize(1, 1) * fontMetrics().xHeight());
    unfold->setArrowType(Qt::RightArrow);
    unfold->setAutoRaise(true);
    unfold->setCheckable(true);
    column->addWidget(head);
    column->addWidget(unfold, 0, Qt::AlignLeft);
    TextBlock *details = makeText(card);
    details->hide();
    column->addWidget(details);
    connect(unfold, &QToolButton::toggled, details, [this, unfold, details, index](bool unfolded) {
        if (details->document()->isEmpty()) {
            addDetails(*details, index);
        }
        m_unfolded[index] = unfolded;
        unfold->setArrowType(unfolded ? Qt::DownArrow : Qt::RightArrow);
        details->setVisible(unfolded);
    });
    unfold->setChecked(m_unfolded[index]);
    return card;
}

TextBlock *ExchangeList::makeText(QWidget *card) const
{
    auto *text = new TextBlock(card);
    connect(text, &TextBlock::placeChosen, this, &ExchangeList::placeChosen);
    return text;
}

void ExchangeList::addBody(TextBlock &text, const HttpMessage &message)
{
    if (message.body.empty()) {
        return;
    }
    // Decoding a form can bring a secret to light, and laying it out can part one from its name.
    const std::string body = shown(formatBody(shown(message.body)));
    text.newParagraph().addCode(body, text::startsWithAny(body, "{", "[") ? "json" : "");
    if (message.cut) {
        text.newParagraph(2).addLink(tr("The rest is in the log"), message.lines);
    }
}

void ExchangeList::addDetails(TextBlock &text, std::size_t index)
{
    const auto addMessage = [&](const QString &name, const std::optional<HttpMessage> &message, bool withBody) {
        if (message) {
            text.newParagraph(8)
                .add(name + QStringLiteral(" · "), TextBlock::Style::Strong)
                .addLink(tr("Line %L1").arg(message->lines.first.value()), message->lines);
            text.newParagraph(2).add(text::toQString(text::trimEnd(shown(message->headers))),
                                     TextBlock::Style::MutedCode);
        }
        if (message && withBody) {
            addBody(text, *message);
        }
    };
    addMessage(tr("Request"), m_exchanges[index].request, true);
    addMessage(tr("Response"), m_exchanges[index].response, index >= exchangesWithBody);
}

std::string ExchangeList::shown(std::string_view text)
{
    if (m_showSecrets->isChecked()) {
        return std::string(text);
    }
    std::string masked = m_redactor.mask(text);
    if (masked != text) {
        m_showSecrets->show();
    }
    return masked;
}

} // namespace faultline
