#include "base/Logging.h"

#include <QFile>
#include <QStandardPaths>

#include <spdlog/cfg/env.h>
#include <spdlog/sinks/rotating_file_sink.h>
#include <spdlog/sinks/stdout_sinks.h>
#include <spdlog/spdlog.h>

namespace faultline {

void setUpLogging()
{
    spdlog::set_default_logger(spdlog::stderr_logger_mt("faultline"));
    spdlog::set_level(spdlog::level::warn);
    spdlog::cfg::load_env_levels();
}

QString logFolder()
{
    return QStandardPaths::writableLocation(QStandardPaths::GenericDataLocation) + QStringLiteral("/faultline/logs");
}

void addLogFile(const QString &folder)
{
    constexpr std::size_t maxBytes = 1U << 20U;
    constexpr std::size_t olderFiles = 2;
    spdlog::logger &logger = *spdlog::default_logger_raw();
    try {
        auto file = std::make_shared<spdlog::sinks::rotating_file_sink_mt>(
            QFile::encodeName(folder + QStringLiteral("/faultline.log")).toStdString(), maxBytes, olderFiles);
        for (const spdlog::sink_ptr &sink : logger.sinks()) {
            sink->set_level(logger.level());
        }
        logger.sinks().push_back(std::move(file));
        logger.set_level(std::min(logger.level(), spdlog::level::debug));
        logger.flush_on(spdlog::level::debug);
    } catch (const spdlog::spdlog_ex &error) {
        logger.warn("There will be no log file: {}", error.what());
    }
}

} // namespace faultline
