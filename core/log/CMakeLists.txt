faultline_library(log
    SOURCES
        Anchor.cpp Chronicle.cpp Clock.cpp ConsoleEvent.cpp Echoes.cpp ErrorTree.cpp HttpIndexer.cpp HttpRecord.cpp
        JsonDiagnostics.cpp Klog.cpp
        Ledger.cpp LogReader.cpp OrderedReader.cpp
        Passage.cpp PassageCollector.cpp PlanBody.cpp PlanJoin.cpp PlanText.cpp
        Quoting.cpp Record.cpp RunLog.cpp RunReader.cpp RunSplitter.cpp Shape.cpp
        Sieve.cpp Terminal.cpp TraceErrors.cpp TraceEvent.cpp Unwrapper.cpp
    PUBLIC Faultline::plan)
