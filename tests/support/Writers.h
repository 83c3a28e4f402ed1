#pragma once

#include <QFile>
#include <QTemporaryDir>
#include <QTest>

#ifdef Q_OS_UNIX
#include <sys/stat.h>
#endif

/// Stand-ins for a run that is still writing its log.
namespace faultline::test {

/// Ends the test program if it can't.
inline void append(const QString &path, std::string_view more)
{
    QFile file(path);
    if (!file.open(QIODevice::Append) || file.write(more.data(), std::ssize(more)) != std::ssize(more)) {
        qFatal("%s", qUtf8Printable(file.errorString()));
    }
}

/// The writing end of a named pipe. The reader sees its end only after close().
class NamedPipe
{
public:
    NamedPipe()
        : m_file(m_folder.filePath(QStringLiteral("pipe")))
    {
#ifdef Q_OS_UNIX
        mkfifo(QFile::encodeName(path()).constData(), S_IRUSR | S_IWUSR);
#endif
        // Opening it for reading too saves waiting for the reader.
        if (!m_file.open(QIODevice::ReadWrite | QIODevice::Unbuffered | QIODevice::ExistingOnly)) {
            qFatal("%s", qUtf8Printable(m_file.errorString()));
        }
    }

    QString path() const { return m_file.fileName(); }
    bool write(std::string_view text) { return m_file.write(text.data(), std::ssize(text)) == std::ssize(text); }
    void close() { m_file.close(); }

private:
    QTemporaryDir m_folder;
    QFile m_file;
};

} // namespace faultline::test
