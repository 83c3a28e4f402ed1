#include "common/TextBlock.h"

#include "base/Text.h"
#include "common/Highlighter.h"
#include "report/Wording.h"

#include <QTextBlock>
#include <QWheelEvent>
#include <QtMath>

#include <span>

namespace faultline {
namespace {

constexpr std::size_t maxPieceLength = 4000;

QString shortened(std::string_view piece)
{
    const std::string_view start = text::head(piece, maxPieceLength);
    return text::toQString(start) + (start.size() < piece.size() ? QStringLiteral("…") : QString());
}

} // namespace

TextBlock::TextBlock(QWidget *parent)
    : QTextBrowser(parent)
    , m_colors(palette())
    , m_end(document())
{
    setFrameShape(NoFrame);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setFocusPolicy(Qt::ClickFocus);
    setAcceptDrops(false);
    setOpenLinks(false);
    viewport()->setAutoFillBackground(false);
    document()->setDocumentMargin(0);

    QSizePolicy policy(QSizePolicy::Expanding, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);

    connect(document(), &QTextDocument::contentsChanged, this, [this] { m_heights.clear(); });
    connect(this, &QTextBrowser::anchorClicked, this,
            [this](const QUrl &link) { m_links.at(link.path().toULongLong())(); });
}

TextBlock &TextBlock::add(const QString &text, Style style)
{
    m_end.insertText(shortened(text.left(maxPieceLength + 1).toStdString()), formatOf(style));
    return *this;
}

TextBlock &TextBlock::addAdvice(std::string_view advice, Style style)
{
    const QTextCharFormat prose = formatOf(style);
    QTextCharFormat code = prose;
    code.setFontFamilies(codeFont(font()).families());
    code.setFontStyleHint(QFont::Monospace);
    if (style != Style::Title) {
        code.setBackground(m_colors.wash(m_colors.text, 0.08F));
    }
    for (const wording::Span &span : wording::spans(advice)) {
        m_end.insertText(shortened(span.text), span.code ? code : prose);
    }
    return *this;
}

TextBlock &TextBlock::addCode(std::string_view code, std::string_view language)
{
    Highlighter highlighter(language, m_colors.dark);
    for (const QString &line : shortened(text::trimEnd(code)).split(u'\n')) {
        newParagraph().addHighlighted(line, highlighter);
    }
    return *this;
}

TextBlock &TextBlock::addSource(const std::vector<SourceLine> &lines, std::optional<int> faultyLine)
{
    constexpr std::size_t maxLines = 20;
    Highlighter highlighter("hcl", m_colors.dark);
    const int digits = lines.empty() ? 0 : static_cast<int>(QString::number(lines.back().number).size());
    for (const SourceLine &line : std::span(lines).first(std::min(lines.size(), maxLines))) {
        const bool faulty = line.number == faultyLine;
        const QString margin = QStringLiteral("%1 %2 ").arg(line.number, digits).arg(QChar(faulty ? u'▸' : u' '));
        newParagraph(&line == lines.data() ? 4 : 0).add(margin, faulty ? Style::StrongCode : Style::MutedCode);

        QTextBlockFormat block = m_end.blockFormat();
        const qreal indent = QFontMetricsF(codeFont(font())).horizontalAdvance(margin);
        block.setLeftMargin(indent);
        block.setTextIndent(-indent);
        m_end.setBlockFormat(block);
        addHighlighted(shortened(line.text), highlighter);
    }
    return *this;
}

TextBlock &TextBlock::addLink(const QString &text, const LogSpan &place, Style style)
{
    return addLink(text, [this, place] { Q_EMIT placeChosen(place); }, style);
}

TextBlock &TextBlock::addLink(const QString &text, std::function<void()> follow, Style style)
{
    QTextCharFormat format = formatOf(style);
    format.setAnchor(true);
    format.setAnchorHref(QStringLiteral("link:%1").arg(m_links.size()));
    format.setForeground(m_colors.accent);
    format.setFontUnderline(style == Style::Prose);
    m_links.push_back(std::move(follow));
    m_end.insertText(text, format);
    setFocusPolicy(Qt::StrongFocus);
    return *this;
}

TextBlock &TextBlock::newParagraph(int spaceAbove)
{
    if (!document()->isEmpty()) {
        QTextBlockFormat format;
        format.setTopMargin(spaceAbove);
        m_end.insertBlock(format);
    }
    return *this;
}

void TextBlock::labelFor(QAbstractButton &button)
{
    m_labelled = &button;
    button.setAccessibleName(toPlainText());
}

QSize TextBlock::sizeHint() const
{
    return minimumSizeHint();
}

QSize TextBlock::minimumSizeHint() const
{
    return {10 * fontMetrics().averageCharWidth(), fontMetrics().height()};
}

int TextBlock::heightForWidth(int width) const
{
    constexpr qsizetype maxRemembered = 16;
    if (!m_heights.contains(width)) {
        // Measured on a copy: laying the shown document out at another width would ask for a new layout in turn.
        const std::unique_ptr<QTextDocument> copy(document()->clone());
        copy->setDocumentMargin(0);
        copy->setTextWidth(width);
        if (m_heights.size() == maxRemembered) {
            m_heights.clear();
        }
        m_heights.insert(width, qCeil(copy->size().height()));
    }
    return m_heights.value(width);
}

void TextBlock::changeEvent(QEvent *event)
{
    if (event->type() == QEvent::FontChange) {
        m_heights.clear();
    }
    QTextBrowser::changeEvent(event);
}

void TextBlock::mouseReleaseEvent(QMouseEvent *event)
{
    QTextBrowser::mouseReleaseEvent(event);
    if (m_labelled && event->button() == Qt::LeftButton && !textCursor().hasSelection()) {
        m_labelled->setFocus();
        m_labelled->click();
    }
}

void TextBlock::wheelEvent(QWheelEvent *event)
{
    event->ignore();
}

QTextCharFormat TextBlock::formatOf(Style style) const
{
    QTextCharFormat format;
    if (style == Style::Code || style == Style::StrongCode || style == Style::MutedCode) {
        format.setFont(codeFont(font()));
    } else if (style == Style::Title) {
        format.setFont(scaledFont(font(), 1.3, QFont::DemiBold));
    }
    if (style == Style::Strong || style == Style::StrongCode) {
        format.setFontWeight(QFont::DemiBold);
    } else if (style == Style::Muted || style == Style::MutedCode) {
        format.setForeground(m_colors.muted);
    }
    return format;
}

void TextBlock::addHighlighted(const QString &line, Highlighter &highlighter)
{
    const QTextCharFormat plain = formatOf(Style::Code);
    qsizetype written = 0;
    for (const QTextLayout::FormatRange &range : highlighter.next(line)) {
        QTextCharFormat format = plain;
        format.merge(range.format);
        m_end.insertText(line.mid(written, range.start - written), plain);
        m_end.insertText(line.mid(range.start, range.length), format);
        written = range.start + range.length;
    }
    m_end.insertText(line.mid(written), plain);
}

} // namespace faultline
