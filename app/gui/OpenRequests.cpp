#include "gui/OpenRequests.h"

#include <QCoreApplication>
#include <QFileOpenEvent>
#include <QTimer>

namespace faultline {

OpenRequests::OpenRequests(QObject *parent)
    : QObject(parent)
{
    QCoreApplication::instance()->installEventFilter(this);
}

bool OpenRequests::eventFilter(QObject * /*watched*/, QEvent *event)
{
    const auto *request = event->type() == QEvent::FileOpen ? dynamic_cast<QFileOpenEvent *>(event) : nullptr;
    if (!request || request->file().isEmpty()) {
        return false;
    }
    if (m_paths.isEmpty()) {
        QTimer::singleShot(0, this, [this] { Q_EMIT received(std::exchange(m_paths, {})); });
    }
    m_paths << request->file();
    return true;
}

} // namespace faultline
