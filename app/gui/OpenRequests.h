#pragma once

#include <QObject>
#include <QStringList>

namespace faultline {

/// Hears the desktop ask the running application to open files, as macOS does for a drop on the Dock icon.
class OpenRequests : public QObject
{
    Q_OBJECT

public:
    explicit OpenRequests(QObject *parent = nullptr);

Q_SIGNALS:
    /// The desktop names one file at a time. Those that arrive together are given together.
    void received(const QStringList &paths);

protected:
    bool eventFilter(QObject *watched, QEvent *event) override;

private:
    QStringList m_paths;
};

} // namespace faultline
