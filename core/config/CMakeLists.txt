faultline_library(config
    SOURCES
        CallResult.cpp Declarer.cpp Downloads.cpp Evaluator.cpp FileSystem.cpp Functions.cpp Lexer.cpp Module.cpp
        ModuleReader.cpp ModuleTree.cpp Parser.cpp ParserBodies.cpp ParserExpressions.cpp ParserJson.cpp
        ParserTemplates.cpp References.cpp Schemas.cpp SourceFile.cpp Syntax.cpp Value.cpp VersionInference.cpp
        VersionRange.cpp
    PUBLIC Faultline::model)
faultline_embed(faultline_config schemas schemas/*.hcl)
