#pragma once

#include "common/Look.h"
#include "model/Location.h"

#include <QAbstractButton>
#include <QPointer>
#include <QTextBrowser>

namespace faultline {

class Highlighter;

/// Selectable text that is as tall as it needs to be, and breaks a word that is too long for a line.
/// It is written piece by piece and never parses markup, so a log's text stays text.
class TextBlock : public QTextBrowser
{
    Q_OBJECT

public:
    enum class Style { Prose, Strong, Title, Muted, Code, StrongCode, MutedCode };

    explicit TextBlock(QWidget *parent = nullptr);

    /// Text past a few thousand characters is left out, with an ellipsis, so that layout stays quick.
    TextBlock &add(const QString &text, Style style = Style::Prose);
    /// Adds advice, in which backticks mark code.
    TextBlock &addAdvice(std::string_view advice, Style style = Style::Prose);
    /// Adds highlighted lines; see Highlighter for the languages.
    TextBlock &addCode(std::string_view code, std::string_view language);
    TextBlock &addSource(const std::vector<SourceLine> &lines, std::optional<int> faultyLine);
    TextBlock &addLink(const QString &text, const LogSpan &place, Style style = Style::Prose);
    TextBlock &addLink(const QString &text, std::function<void()> follow, Style style = Style::Prose);
    /// Starts a paragraph, unless nothing is written yet.
    TextBlock &newParagraph(int spaceAbove = 0);

    /// Makes what is written so far the label of @p button, which has no text: a click on it is one on the button.
    void labelFor(QAbstractButton &button);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;
    int heightForWidth(int width) const override;

Q_SIGNALS:
    void placeChosen(const faultline::LogSpan &place);

protected:
    void changeEvent(QEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void wheelEvent(QWheelEvent *event) override;

    QTextCharFormat formatOf(Style style) const;

private:
    void addHighlighted(const QString &line, Highlighter &highlighter);

    Colors m_colors;
    QTextCursor m_end;
    QPointer<QAbstractButton> m_labelled;
    /// By width. Nested layouts ask for the same few hundreds of times.
    mutable QHash<int, int> m_heights;
    std::vector<std::function<void()>> m_links; ///< A link's address is an index into this.
};

} // namespace faultline
