#pragma once

#include "base/Platform.h"

#include <QThreadPool>

namespace faultline {

/// The threads for QtConcurrent's maps. The global pool must stay free, since Qt waits for it while it paints.
inline QThreadPool *workerPool()
{
    struct Pool : QThreadPool
    {
        Pool() { setStackSize(platform::threadStackBytes); }
    };
    static Pool pool;
    return &pool;
}

} // namespace faultline
