#include "fix/Patch.h"

#include "base/LineDiff.h"
#include "base/Text.h"

namespace faultline::fix {
namespace {

constexpr std::size_t contextLines = 3;

/// Each with its line end, so that a missing one counts as a difference.
std::vector<std::string_view> wholeLines(std::string_view content)
{
    std::vector<std::string_view> lines;
    while (!content.empty()) {
        lines.push_back(content.substr(0, std::min(content.find('\n'), content.size()) + 1));
        content.remove_prefix(lines.back().size());
    }
    return lines;
}

/// As git writes it: in C's quotes if it needs them, and ended by a tab if it holds a space.
std::string headerPath(const std::string &path)
{
    std::string escaped;
    for (const char c : path) {
        if (c == '"' || c == '\\' || static_cast<unsigned char>(c) < ' ') {
            escaped += QString::asprintf("\\%03o", c).toStdString();
        } else {
            escaped += c;
        }
    }
    return (escaped == path ? path : '"' + escaped + '"') + (path.contains(" ") ? "\t\n" : "\n");
}

/// How many lines of each side have been passed.
struct LinesPassed
{
    std::size_t before = 0;
    std::size_t after = 0;

    void pass(std::span<const DiffLine> lines)
    {
        before += lines.size() - std::ranges::count(lines, DiffLine::Kind::Added, &DiffLine::kind);
        after += lines.size() - std::ranges::count(lines, DiffLine::Kind::Removed, &DiffLine::kind);
    }
};

void appendHunk(std::string &patch, std::span<const DiffLine> lines, LinesPassed &passed)
{
    const auto rangeText = [](std::size_t start, std::size_t end) {
        return std::to_string(start + (end > start ? 1 : 0)) + ',' + std::to_string(end - start);
    };
    const LinesPassed start = passed;
    passed.pass(lines);
    patch += "@@ -" + rangeText(start.before, passed.before) + " +" + rangeText(start.after, passed.after) + " @@\n";
    for (const auto &[kind, line] : lines) {
        patch.append(1, " -+"[static_cast<std::size_t>(kind)]).append(line);
        patch += line.ends_with('\n') ? "" : "\n\\ No newline at end of file\n";
    }
}

void appendHunks(std::string &patch, std::span<const DiffLine> lines)
{
    LinesPassed passed;
    std::size_t done = 0;
    for (std::size_t first = 0; first < lines.size(); ++first) {
        if (lines[first].kind == DiffLine::Kind::Same) {
            continue;
        }
        std::size_t last = first;
        for (std::size_t next = first; next < lines.size() && next <= last + 2 * contextLines + 1; ++next) {
            last = lines[next].kind == DiffLine::Kind::Same ? last : next;
        }
        const std::size_t begin = first - std::min(first, contextLines);
        passed.pass(lines.subspan(done, begin - done));
        done = std::min(last + contextLines + 1, lines.size());
        appendHunk(patch, lines.subspan(begin, done - begin), passed);
        first = last;
    }
}

} // namespace

std::string unifiedDiff(std::span<const FileChange> changes)
{
    std::string patch;
    for (const FileChange &change : changes) {
        // With a `diff --git` line, git would take the paths from the root of the repository.
        patch += "--- " + headerPath("a/" + change.path) + "+++ " + headerPath("b/" + change.path);
        appendHunks(patch, diffLines(wholeLines(change.before), wholeLines(change.after)));
    }
    return patch;
}

} // namespace faultline::fix
