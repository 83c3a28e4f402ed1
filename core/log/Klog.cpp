#include "log/Klog.h"

#include "base/Pattern.h"
#include "base/Text.h"

namespace faultline {

std::optional<KlogLine> parseKlog(std::string_view line)
{
    const std::string_view start = line.substr(0, 300);
    if (!start.contains(".go:")) {
        return std::nullopt;
    }
    static const Pattern header(R"(\b([IWEF])\d{4} \d\d:\d\d:\d\d(?:\.\d+)? +\d+ [\w./-]+\.go:\d+\] ?)");
    const auto groups = header.find(start);
    if (!groups) {
        return std::nullopt;
    }
    const char letter = (*groups)[1].front();
    KlogLine klog{.fatal = letter == 'F', .message = line.substr((*groups)[0].end() - line.begin())};
    if (letter != 'I') {
        klog.level = letter == 'W' ? Level::Warning : Level::Error;
    }
    return klog;
}

} // namespace faultline
