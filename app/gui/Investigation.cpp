#include "gui/Investigation.h"

#include <QElapsedTimer>
#include <QMimeData>
#include <QUrl>

#include <spdlog/spdlog.h>

namespace faultline {
namespace {

QStringList localFilesIn(const QMimeData &data)
{
    QStringList paths;
    for (const QUrl &url : data.urls()) {
        if (url.isLocalFile()) {
            paths << url.toLocalFile();
        }
    }
    return paths;
}

bool isSameModule(const config::Module &one, const config::Module &other)
{
    const auto content = [](const auto &file) {
        return std::pair<std::string_view, std::string_view>(file->path(), file->text());
    };
    return one.version.range == other.version.range && std::ranges::equal(one.files, other.files, {}, content, content)
           && std::ranges::equal(one.valueFiles, other.valueFiles, {}, content, content);
}

/// Editors and Terraform touch many files that make no difference.
bool showsSameSource(const Analysis &one, const Analysis &other)
{
    const auto sameFault = [](const check::Fault &a, const check::Fault &b) {
        return a.check == b.check && a.place.range == b.place.range && a.place.file->path() == b.place.file->path();
    };
    const auto sameModule = [](const auto &a, const auto &b) { return isSameModule(*a, *b); };
    return std::ranges::equal(one.folders, other.folders, [&](const auto &a, const auto &b) {
        return std::ranges::equal(a->faults, b->faults, sameFault)
               && std::ranges::equal(a->tree.modules, b->tree.modules, sameModule);
    });
}

} // namespace

Investigation::Investigation(QObject *parent)
    : QObject(parent)
{
    connect(&m_watcher, &FolderWatcher::changed, this, &Investigation::refresh);
    connect(
        &m_loading, &BackgroundJob::runningChanged, this,
        [this] {
            if (!m_loading.isRunning() && std::exchange(m_refreshDue, false)) {
                refresh();
            }
        },
        Qt::QueuedConnection);
}

void Investigation::open(const QStringList &paths)
{
    load(Purpose::Open, [paths, present = m_subject](const Supervisor &watch) { return present.with(paths, watch); });
}

void Investigation::open(const QMimeData &data, const QString &textName)
{
    if (const QStringList paths = localFilesIn(data); !paths.isEmpty()) {
        open(paths);
    } else if (data.hasText()) {
        load(Purpose::Open, [textName, text = data.text(), present = m_subject](const Supervisor &watch) {
            return present.withText(textName, text, watch);
        });
    } else {
        Q_EMIT failed(tr("There is no text or file to paste. Copy the output of a run first."));
    }
}

void Investigation::openDemo()
{
    load(Purpose::Open, &Subject::demo);
}

void Investigation::close()
{
    m_loading.cancel();
    m_watcher.watch({});
    m_subject = {};
    m_selection.setAnalysis(nullptr);
}

void Investigation::refresh()
{
    if (m_loading.isRunning()) {
        m_refreshDue = true; // What the user is opening must not be cancelled.
    } else if (!m_subject.opened.moduleFolders.isEmpty()) {
        load(Purpose::UpdateIfChanged, [subject = m_subject](const Supervisor &) { return subject; });
    }
}

void Investigation::setVersion(const std::optional<config::VersionRange> &version)
{
    Subject subject = m_subject;
    subject.version = version;
    load(Purpose::Update, [subject](const Supervisor &) { return subject; });
}

bool Investigation::canOpen(const QMimeData &data)
{
    // The text of a dragged web link is only its address.
    return data.hasUrls() ? !localFilesIn(data).isEmpty() : data.hasText();
}

void Investigation::load(Purpose purpose, std::function<Result<Subject>(const Supervisor &)> gather)
{
    QElapsedTimer clock;
    clock.start();
    m_loading.start(
        [gather = std::move(gather)](const Supervisor &supervisor) {
            return gather(supervisor).and_then([&](const Subject &subject) {
                return subject.analyze(supervisor).transform([&](Analysis analysis) {
                    const auto shared = std::make_shared<const Analysis>(std::move(analysis));
                    return Loaded{subject, shared, FolderWatcher::pathsOf(*shared)};
                });
            });
        },
        [this, purpose, clock](Result<Loaded> loaded) {
            if (loaded) {
                const qint64 analysed = clock.elapsed();
                adopt(purpose, std::move(*loaded));
                spdlog::debug("analysed in {} ms, presented in {} ms more", analysed, clock.elapsed() - analysed);
            } else if (!loaded.error().cancelled) {
                Q_EMIT failed(loaded.error().message);
            }
        });
}

void Investigation::adopt(Purpose purpose, Loaded loaded)
{
    const auto bytes = &OpenedLog::bytes;
    const bool sameLogs = m_selection.analysis() && !m_subject.opened.logs.empty()
                          && std::ranges::equal(m_subject.opened.logs, loaded.subject.opened.logs, {}, bytes, bytes);
    m_subject = std::move(loaded.subject);
    m_watcher.watch(loaded.watched);
    if (purpose == Purpose::UpdateIfChanged && showsSameSource(*loaded.analysis, *m_selection.analysis())) {
        return;
    }
    if (purpose == Purpose::Open && !sameLogs) {
        m_selection.setAnalysis(std::move(loaded.analysis));
    } else {
        m_selection.updateAnalysis(std::move(loaded.analysis));
    }
    if (purpose == Purpose::Open) {
        if (const std::optional<std::size_t> finding = m_selection.findingIndex(); finding && sameLogs) {
            m_selection.chooseFinding(*finding); // It has sources to lead to now.
        }
        Q_EMIT opened();
    }
}

} // namespace faultline
