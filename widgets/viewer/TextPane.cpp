#include "viewer/TextPane.h"

#include "common/Actions.h"
#include "viewer/FindBar.h"

#include <QClipboard>
#include <QGuiApplication>
#include <QInputDialog>
#include <QVBoxLayout>

namespace faultline {

TextPane::TextPane(const QString &accessibleName, QWidget *parent)
    : QWidget(parent)
    , m_view(new TextView)
    , m_findBar(new FindBar(*m_view))
    , m_copy(makeAction(this, tr("&Copy"), QKeySequence::Copy))
    , m_selectAll(makeAction(this, tr("Select &All"), QKeySequence::SelectAll))
    , m_goToLine(makeAction(this, tr("&Go to Line…"), Qt::CTRL | Qt::Key_L))
    , m_wrap(makeAction(this, tr("&Wrap Lines"), Qt::ALT | Qt::Key_Z, "wrap"))
{
    m_wrap->setCheckable(true);
    m_wrap->setChecked(true);
    for (QAction *action : clipboardActions()) {
        action->setShortcutContext(Qt::WidgetShortcut);
    }
    m_view->setAccessibleName(accessibleName);
    m_view->addActions(clipboardActions() << m_findBar->findAction() << m_goToLine << m_wrap);
    m_view->setContextMenuPolicy(Qt::ActionsContextMenu);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addWidget(m_view, 1);
    column->addWidget(m_findBar);
    setFocusProxy(m_view);

    connect(m_copy, &QAction::triggered, this, &TextPane::copy);
    connect(m_selectAll, &QAction::triggered, m_view, &TextView::selectAll);
    connect(m_goToLine, &QAction::triggered, this, &TextPane::askForLine);
    connect(m_wrap, &QAction::toggled, m_view, &TextView::setWrapping);
    connect(m_view, &TextView::cursorChanged, this,
            [this] { m_copy->setEnabled(m_view->viewCursor().hasSelection()); });
    setLines({});
}

void TextPane::setLines(ShownLines lines, std::unique_ptr<LineStyler> styler)
{
    if (lines.log != m_view->lines().log) {
        Q_EMIT textChanged();
    }
    for (QAction *action : findActions() + QList{m_selectAll, m_goToLine, m_wrap}) {
        action->setEnabled(lines.log && lines.log->lineCount() > 0);
    }
    if (styler) {
        m_view->setLines(std::move(lines), std::move(styler));
    } else {
        m_view->setLines(std::move(lines));
    }
    m_copy->setEnabled(m_view->viewCursor().hasSelection());
    m_findBar->refresh();
}

void TextPane::growLines(ShownLines lines)
{
    m_view->growLines(std::move(lines));
    m_findBar->catchUp();
}

QList<QAction *> TextPane::findActions() const
{
    return {m_findBar->findAction(), m_findBar->nextAction(), m_findBar->previousAction()};
}

void TextPane::askForLine()
{
    const std::int64_t lineCount = m_view->lines().log->lineCount();
    auto *dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle(tr("Go to Line"));
    dialog->setLabelText(tr("Line, from 1 to %L1:").arg(lineCount));
    // A log can have more lines than an int can count.
    dialog->setInputMode(QInputDialog::DoubleInput);
    dialog->setDoubleDecimals(0);
    dialog->setDoubleRange(1, static_cast<double>(lineCount));
    dialog->setDoubleValue(static_cast<double>(m_view->viewCursor().position.line.value()));
    connect(this, &TextPane::textChanged, dialog, &QDialog::reject);
    connect(dialog, &QInputDialog::doubleValueSelected, this, [this](double value) {
        Q_EMIT lineRequested(LineNumber(qRound64(value)));
        m_view->setFocus();
    });
    dialog->open();
}

void TextPane::copy()
{
    m_copying.start([cursor = m_view->viewCursor(),
                     lines = m_view->lines()](const Supervisor &watch) { return cursor.selectedText(lines, watch); },
                    [this](const Result<QString> &text) {
                        if (text) {
                            QGuiApplication::clipboard()->setText(*text);
                        } else {
                            Q_EMIT failed(text.error().message);
                        }
                    });
}

} // namespace faultline
