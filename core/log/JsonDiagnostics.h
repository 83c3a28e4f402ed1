#pragma once

#include "log/Line.h"
#include "log/Sighting.h"

#include <functional>

namespace faultline {

/// Reads the diagnostic objects of the `-json` stream and of `validate -json`, on one line or many.
/// It is no JSON parser: pastes cut documents anywhere, and what came before the cut still counts.
class JsonDiagnostics
{
public:
    /// Says where diagnostics go. A copy must be told anew.
    void deliverTo(std::function<void(Sighting)> deliver) { m_deliver = std::move(deliver); }

    /// Where @p text opens a diagnostic or a list of them: the offset of the bracket.
    static std::optional<std::size_t> opensIn(std::string_view text);

    /// Takes @p line if it opens or continues a diagnostic or a list of them.
    bool add(const Line &line);
    void close();
    bool isOpen() const { return m_active; }

private:
    void scan(std::string_view json, const Line &line);
    void setField(const std::string &value);
    void finishObject();

    std::function<void(Sighting)> m_deliver;
    std::optional<Sighting> m_current;
    /// The message of a pretty-printed record. It counts only if the record is cut before its diagnostic.
    std::optional<Sighting> m_announced;
    std::string m_key;
    std::string m_code;
    int m_depth = 0;
    bool m_active = false;
    bool m_inList = false;
};

} // namespace faultline
