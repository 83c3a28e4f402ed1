#pragma once

#include "log/Line.h"
#include "log/Shape.h"

#include <functional>

namespace faultline {

/// Takes off what CI systems, wrappers and forums put around the tool's lines.
///
/// Envelopes are learnt, not listed: where an anchor appears, what stands before it gives the shape to take off
/// the lines that follow. Output inside a string literal is unescaped and read the same way.
class Unwrapper
{
public:
    /// Says where the tool's lines go. A copy must be told anew.
    void deliverTo(std::function<Within(const Line &)> deliver) { m_deliver = std::move(deliver); }

    /// @p line has no colour codes.
    void add(const Line &line);

private:
    struct Envelope
    {
        Shape shape;
        bool quoted = false; ///< It ends in the quote that opens a string.
    };
    struct Peeled
    {
        std::size_t length = 0;
        std::size_t voice = 0;
        bool quoted = false;
    };

    void unwrap(Line line, int depth);
    Peeled peelKnown(std::string_view text) const;
    std::optional<Peeled> learnPrefix(std::string_view text, std::size_t known);
    bool unwrapStrings(const Line &line, std::size_t known, int depth);
    void unwrapText(Line line, std::string_view content, int depth);
    bool isShellRemark(std::string_view line);
    void deliver(Line line);
    void remember(const Envelope &envelope);

    std::function<Within(const Line &)> m_deliver;
    std::vector<Envelope> m_envelopes; ///< The latest first.
    Within m_within = Within::Nothing;
    bool m_afterBlank = true;
    bool m_followsRecord = false;
    bool m_inShellRemark = false;
};

} // namespace faultline
