#pragma once

#include "model/Finding.h"

namespace faultline {

/// How exactly a rule knows its error. An earlier tier wins.
enum class Tier { Specific, Code, Words };
constexpr auto namesOf(Tier /*tag*/)
{
    return std::to_array<std::string_view>({"specific", "code", "words"});
}

/// Those whose errors a rule can be limited to.
constexpr auto knownSdks = std::to_array<std::string_view>({"aws", "azure", "google", "kubernetes", "oci", "grpc"});

/// One entry of the catalogue, as its file states it. docs/rules.md describes each field.
struct Rule
{
    std::string id;
    std::string file;
    int line = 0;
    bool builtIn = true;

    Tier tier = Tier::Specific;
    int priority = 0;
    std::vector<std::string> match;
    std::vector<std::string> also;
    std::vector<std::string> unless;
    std::vector<std::string> extract;
    std::vector<std::string> codes;
    std::vector<int> statuses;
    std::optional<std::string> sdk;
    std::optional<Origin> origin;
    std::optional<std::string> check;

    std::optional<std::vector<std::string>> group;
    std::vector<std::string> follows;
    bool keepsSteps = false;
    bool wrapper = false;
    std::optional<Severity> severity;

    Category category = Category::Usage;
    Confidence confidence = Confidence::Certain;
    std::optional<Retry> retry;
    Advice templates; ///< Not yet filled in; exampleFinding() gives words fit to show.

    std::string example;
    std::string nearMiss;

    bool operator==(const Rule &) const = default;
};

} // namespace faultline
