#pragma once

#include "log/Line.h"
#include "log/Passage.h"

#include <functional>

namespace faultline {

/// Finds where diagnostics start and end in console output.
class PassageCollector
{
public:
    /// Says where passages go. A copy must be told anew.
    void deliverTo(std::function<void(Passage)> deliver) { m_deliver = std::move(deliver); }

    /// Takes @p line if it is part of a box. Such a line is never anything else.
    bool addBoxed(const Line &line);

    /// Takes @p line if it is the header of a diagnostic.
    bool addHeader(const Line &line);

    /// Takes any other line: more of the open diagnostic, an error without a header, or stray text.
    void addText(const Line &line);

    /// Ends the open diagnostic, unless it is boxed: other output often lands inside a box.
    void interrupt();
    void close();

    bool inDiagnostic() const { return m_passage && m_passage->standing != Standing::Stray; }

private:
    void open(const Line &line, std::string_view words, Standing standing, Severity severity = Severity::Error,
              Origin origin = Origin::Terraform);
    void append(const Line &line, std::string_view words);
    bool openHeader(const Line &line, std::string_view words);
    bool openCrash(const Line &line, std::string_view words);
    bool continuesDiagnostic(const Line &line, bool starred) const;
    bool openBare(const Line &line);
    void addLocation(const Line &line, std::string_view aligned);
    bool continuesMessage(std::string_view words) const;
    bool inCommandOutput() const;
    bool startsOwnSentence(std::string_view words) const;
    void adoptLoose();

    std::function<void(Passage)> m_deliver;
    std::optional<Passage> m_passage;
    std::vector<PassageLine> m_loose; ///< Lines without a margin in a box, until it is clear that the box goes on.
    std::string m_crashedPlugin;
    std::size_t m_boxVoice = 0;
    std::size_t m_lineVoice = 0; ///< Of the open passage's header.
    std::size_t m_indent = 0;    ///< Of the open passage's header.
    std::size_t m_blanks = 0;    ///< Empty lines just before this one.
    bool m_boxOpened = false;    ///< The box's top was seen, so its bottom will end it.
    bool m_legacy = false;       ///< The open passage is in the style of 0.11.
};

} // namespace faultline
