#pragma once

#include "config/Syntax.h"

#include <QtGlobal>

namespace faultline::config {

/// A file's text with its syntax tree. A broken file still yields the rest of its contents.
class SourceFile
{
public:
    enum class Form {
        Body,     ///< Arguments and blocks, in JSON if the name ends in `.json`.
        Template, ///< Text with interpolations, as `templatefile` reads it.
        Plain,    ///< Not parsed.
    };

    /// @p text is unset for a file that could not be read.
    SourceFile(std::string path, std::optional<std::string> text, Dialect dialect, Form form = Form::Body);
    Q_DISABLE_COPY_MOVE(SourceFile)
    ~SourceFile() = default;

    /// Relative to the opened folder, with forward slashes.
    const std::string &path() const { return m_path; }
    std::string_view text() const { return m_text; }
    std::string_view text(ByteRange range) const { return text().substr(range.begin, range.size()); }
    bool isJson() const { return m_json; }

    /// An object or a template; invalid if nothing of the file could be understood.
    const Node &root() const { return m_root; }
    const std::vector<SyntaxFault> &faults() const { return m_faults; }
    bool hasFaultIn(ByteRange range) const;
    /// The parts that were passed over because of a fault.
    const std::vector<ByteRange> &skipped() const { return m_skipped; }
    /// A measure of what it took to parse.
    std::size_t nodeCount() const { return m_nodeCount; }

    // Lines count from 1.
    int lineCount() const { return static_cast<int>(m_lineStarts.size()); }
    int lineAt(std::uint32_t offset) const;
    /// Without the line end.
    ByteRange lineRange(int line) const;

private:
    std::string m_path;
    std::string m_text;
    std::vector<std::uint32_t> m_lineStarts;
    bool m_json = false;
    Node m_root;
    std::vector<SyntaxFault> m_faults;
    std::vector<ByteRange> m_skipped;
    std::size_t m_nodeCount = 0;
};

/// Some bytes of a file. It is valid as long as the file is.
struct Place
{
    const SourceFile *file = nullptr;
    ByteRange range;

    std::string_view text() const { return file->text(range); }
    int line() const { return file->lineAt(range.begin); }
    bool operator==(const Place &) const = default;
};

/// Whether @p content is what git leaves of a symbolic link where it can't make one: the path of its target.
bool looksLikeSymlink(std::string_view content);

} // namespace faultline::config
