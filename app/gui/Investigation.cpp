#include "gui/Investigation.h"

#include "log/LogReader.h"

#include <QElapsedTimer>
#include <QMimeData>
#include <QUrl>

#include <spdlog/spdlog.h>

namespace faultline {
namespace {

using namespace std::chrono_literals;

/// A load that ends sooner goes straight to its findings.
constexpr auto glimpseDelay = 70ms;
constexpr auto shortestFollowPause = 250ms;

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
    connect(&m_loading, &BackgroundJob::runningChanged, this, &Investigation::endLoading, Qt::QueuedConnection);

    m_glimpseDelay.setSingleShot(true);
    connect(&m_glimpseDelay, &QTimer::timeout, this, [this] {
        if (m_loading.isRunning()) {
            Q_EMIT glimpseChanged(m_glimpse);
        }
    });
    m_followPause.setSingleShot(true);
    connect(&m_followPause, &QTimer::timeout, this, &Investigation::follow);
}

void Investigation::open(const QStringList &paths)
{
    load(
        Purpose::Open, [paths, present = m_subject](const Supervisor &watch) { return present.with(paths, watch); },
        paths);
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
    m_catchingUp.cancel();
    m_watcher.watch({});
    releaseInBackground(std::make_shared<Subject>(std::exchange(m_subject, {})));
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

void Investigation::setFollowing(bool following)
{
    m_following = following;
    m_catchingUp.cancel();
    follow();
}

bool Investigation::canOpen(const QMimeData &data)
{
    // The text of a dragged web link is only its address.
    return data.hasUrls() ? !localFilesIn(data).isEmpty() : data.hasText();
}

void Investigation::load(Purpose purpose, std::function<Result<Subject>(const Supervisor &)> gather,
                         const QStringList &paths)
{
    QElapsedTimer clock;
    clock.start();
    m_catchingUp.cancel();
    m_glimpseDelay.stop();
    m_loading.start(
        [this, gather = std::move(gather), paths, clock](const Supervisor &supervisor,
                                                         const BackgroundJob::Post &post) {
            for (const QString &path : paths) {
                if (const std::shared_ptr<const LogText> glimpse = glimpseOf(path)) {
                    post([this, glimpse, clock] {
                        m_glimpse = glimpse;
                        m_glimpseDelay.start(std::max(glimpseDelay - std::chrono::milliseconds(clock.elapsed()), 0ms));
                    });
                    break;
                }
            }
            return gather(supervisor).and_then([&](Subject subject) {
                return subject.analyze(supervisor).transform([&](Analysis analysis) {
                    const auto shared = std::make_shared<const Analysis>(std::move(analysis));
                    return Loaded{std::move(subject), shared, FolderWatcher::pathsOf(*shared)};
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
    releaseInBackground(std::make_shared<Subject>(std::exchange(m_subject, std::move(loaded.subject))));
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

void Investigation::endLoading()
{
    if (m_loading.isRunning()) {
        return;
    }
    m_glimpseDelay.stop();
    if (std::exchange(m_glimpse, nullptr)) {
        Q_EMIT glimpseChanged(nullptr);
    }
    m_followPause.start(shortestFollowPause);
    if (std::exchange(m_refreshDue, false)) {
        refresh();
    }
}

/// It asks the files now and then, since network drives and pipes send no notice of a change.
void Investigation::follow()
{
    if (!m_following || m_loading.isRunning() || m_subject.opened.logs.empty()) {
        return;
    }
    using Growth = std::optional<std::pair<Subject, Result<Analysis>>>;
    QElapsedTimer clock;
    clock.start();
    m_catchingUp.start(
        [present = m_subject](const Supervisor &supervisor) -> Growth {
            Subject subject = present;
            if (!subject.catchUp(supervisor).value_or(false)) {
                return std::nullopt;
            }
            Result<Analysis> analysis = subject.analyze(supervisor);
            return std::pair(std::move(subject), std::move(analysis));
        },
        [this, clock](Growth growth) {
            if (growth) {
                adoptGrowth(std::move(growth->first), std::move(growth->second));
                spdlog::debug("caught up in {} ms", clock.elapsed());
            }
            // So following takes at most a third of the time.
            m_followPause.start(std::max(shortestFollowPause, std::chrono::milliseconds(2 * clock.elapsed())));
        });
}

void Investigation::adoptGrowth(Subject subject, Result<Analysis> analysis)
{
    releaseInBackground(std::make_shared<Subject>(std::exchange(m_subject, std::move(subject))));
    if (!analysis) {
        Q_EMIT failed(analysis.error().message);
        return;
    }
    const auto extends = [](const auto &now, const auto &before) { return now->extends(*before); };
    const bool grew = std::ranges::equal(analysis->inputs, m_selection.analysis()->inputs, extends);
    auto shared = std::make_shared<const Analysis>(std::move(*analysis));
    grew ? m_selection.growAnalysis(std::move(shared)) : m_selection.setAnalysis(std::move(shared));
}

} // namespace faultline
