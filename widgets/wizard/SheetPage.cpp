#include "wizard/SheetPage.h"

#include "common/ProgressRow.h"

#include <QScrollArea>
#include <QVBoxLayout>

namespace faultline {

SheetPage::SheetPage(FixSession &session, const QString &title)
    : m_session(session)
    , m_banner(new Banner)
    , m_scroller(new QScrollArea)
{
    setTitle(title);
    m_scroller->setAccessibleName(title);
    m_scroller->setWidgetResizable(true);
    m_scroller->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_scroller->viewport()->setBackgroundRole(QPalette::Base);

    auto *column = new QVBoxLayout(this);
    column->setContentsMargins({});
    // QWizard gives the focus, and with it Enter, to the page's first child, even to the button of a hidden banner.
    column->addWidget(m_scroller, 1);
    column->insertWidget(0, m_banner);
}

Sheet &SheetPage::showSheet(Sheet *sheet)
{
    sheet->setBackgroundRole(QPalette::Base);
    m_scroller->setWidget(sheet);
    return *sheet;
}

void SheetPage::watch(const QString &activity, BackgroundJob &job)
{
    qobject_cast<QVBoxLayout *>(layout())->insertWidget(0, new ProgressRow(activity, job));
}

} // namespace faultline
