#pragma once

#include "model/Address.h"
#include "model/Location.h"
#include "model/Names.h"

#include <array>
#include <vector>

namespace faultline {

enum class Severity { Error, Warning, Note };
constexpr auto namesOf(Severity /*tag*/)
{
    return std::to_array<std::string_view>({"error", "warning", "note"});
}

/// Who spoke: Terraform or a tool around it, a dying Go program, or a part of Kubernetes.
enum class Origin { Terraform, Crash, Cluster };
constexpr auto namesOf(Origin /*tag*/)
{
    return std::to_array<std::string_view>({"terraform", "crash", "cluster"});
}

/// A numbered line of a configuration file.
struct SourceLine
{
    int number = 0;
    std::string text;

    bool operator==(const SourceLine &) const = default;
};

/// One leaf error or warning, in the tool's words: without wrappers, margins or colour.
/// Everything here was seen in the log; nothing is inferred.
struct Diagnostic
{
    Severity severity = Severity::Error;
    Origin origin = Origin::Terraform;
    std::string summary;
    std::string detail; ///< May be empty. Lines that Terraform wrapped are joined again.
    LogSpan span;

    std::optional<Address> address;
    std::optional<std::string> file;
    std::optional<int> line;
    std::string context;             ///< The enclosing block, as in `resource "aws_eip" "a"`.
    std::vector<SourceLine> snippet; ///< The source lines that the log quotes.
    std::vector<std::string> values; ///< Notes such as `var.zones is empty tuple`.

    /// The summary, then the detail after an empty line.
    std::string message() const;
    /// Whether it names @p resource, or an instance of it.
    bool isAbout(std::string_view resource) const;
};

} // namespace faultline
