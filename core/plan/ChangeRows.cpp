#include "plan/ChangeRows.h"

#include "base/Text.h"
#include "plan/StringDiff.h"

#include <QCoreApplication>

namespace faultline {
namespace {

constexpr std::size_t contextLines = 2;

class RowWriter
{
    Q_DECLARE_TR_FUNCTIONS(ChangeRows)
    using Kind = AttributeChange::Kind;
    using Form = PlanValue::Form;
    using Attributes = std::span<const AttributeChange>;

public:
    explicit RowWriter(Unchanged unchanged)
        : m_folds(unchanged == Unchanged::Folded)
    {}

    std::vector<ChangeRow> write(Attributes rest)
    {
        // Of an import or a move, what stays is all there is to show.
        m_folds = m_folds && std::ranges::count(rest, Kind::Same, &AttributeChange::kind) < std::ssize(rest);
        while (!rest.empty()) {
            closeDownTo(rest.front().depth);
            rest = rest.subspan(addNext(rest));
        }
        closeDownTo(0);
        addFolded();
        return std::move(m_rows);
    }

private:
    static char markOf(Kind kind) { return std::string_view(" +-~").at(static_cast<std::size_t>(kind)); }

    static char closingMarkOf(const AttributeChange &attribute)
    {
        return attribute.kind == Kind::Changed ? ' ' : markOf(attribute.kind);
    }

    static std::string onOneLine(std::string_view text)
    {
        return text::toQString(text).replace(u'\n', QLatin1String("\\n")).toStdString();
    }

    static std::string spelt(const PlanValue &value)
    {
        switch (value.form) {
        case Form::String:
            return '"' + onOneLine(value.text) + '"';
        case Form::Literal:
            return value.text;
        case Form::Unknown:
            return QCoreApplication::translate("ChangeRows", "(known after apply)").toStdString();
        case Form::Sensitive:
            return QCoreApplication::translate("ChangeRows", "(sensitive value)").toStdString();
        case Form::Absent:
            break;
        }
        return "null";
    }

    static bool isLong(const PlanValue &value)
    {
        return value.form == Form::String && text::trimEnd(laidOut(value.text)).contains("\n");
    }

    /// How many long strings at the start of @p rest are removed from a list and followed by as many added ones.
    static std::size_t swappedStrings(Attributes rest)
    {
        const auto countOf = [depth = rest.front().depth](Attributes from, Kind kind) -> std::size_t {
            const auto fits = [&](const AttributeChange &one) {
                return one.kind == kind && one.depth == depth && one.name.empty()
                       && isLong(kind == Kind::Removed ? one.before : one.after);
            };
            from = from.first(std::min<std::size_t>(from.size(), 8));
            return std::ranges::find_if_not(from, fits) - from.begin();
        };
        const std::size_t removed = countOf(rest, Kind::Removed);
        return removed > 0 && countOf(rest.subspan(removed), Kind::Added) >= removed ? removed : 0;
    }

    /// Returns how many of @p rest it has dealt with.
    std::size_t addNext(Attributes rest)
    {
        const AttributeChange &attribute = rest.front();
        const auto isInside = [&](const AttributeChange &one) { return one.depth > attribute.depth; };
        const Attributes inside(rest.begin() + 1, std::ranges::find_if_not(rest.subspan(1), isInside));
        const auto matters = [](const AttributeChange &one) { return one.kind != Kind::Same || one.forcesReplacement; };
        const bool identifies = attribute.depth == 0 && (attribute.name == "id" || attribute.name == "name");
        if (m_folds && !matters(attribute) && !identifies && std::ranges::none_of(inside, matters)) {
            ++m_open.back().folded;
            return 1 + inside.size();
        }
        if (const std::size_t swapped = swappedStrings(rest)) {
            for (std::size_t i = 0; i < swapped; ++i) {
                AttributeChange both = rest[swapped + i];
                both.kind = Kind::Changed;
                both.before = rest[i].before;
                both.forcesReplacement |= rest[i].forcesReplacement;
                addLongString(both);
            }
            return 2 * swapped;
        }
        if (!inside.empty()) {
            open(attribute, inside.front().name.empty());
        } else if (isLong(attribute.before) || isLong(attribute.after)) {
            addLongString(attribute);
        } else if (attribute.before.form == Form::Absent && attribute.after.form == Form::Absent) {
            addHead(attribute, "{…}");
        } else if (attribute.kind == Kind::Changed && attribute.before.form != Form::Absent) {
            addHead(attribute, spelt(attribute.before) + " → " + spelt(attribute.after));
        } else {
            addHead(attribute, spelt(attribute.kind == Kind::Removed ? attribute.before : attribute.after));
        }
        return 1;
    }

    void addHead(const AttributeChange &attribute, const std::string &value)
    {
        m_rows.push_back({.mark = markOf(attribute.kind),
                          .depth = attribute.depth,
                          .text = attribute.name.empty() ? value : onOneLine(attribute.name) + " = " + value,
                          .forcesReplacement = attribute.forcesReplacement,
                          .line = attribute.line});
    }

    void open(const AttributeChange &attribute, bool list)
    {
        const bool hadValue = attribute.before.form != Form::Absent;
        addHead(attribute, (hadValue ? spelt(attribute.before) + " → " : "") + (list ? "[" : "{"));
        const bool getsValue = attribute.after.form != Form::Absent;
        m_open.push_back(
            {(list ? "]" : "}") + (getsValue ? " → " + spelt(attribute.after) : ""), closingMarkOf(attribute)});
    }

    /// Ends what is open at @p depth or deeper.
    void closeDownTo(int depth)
    {
        while (std::ssize(m_open) > depth + 1) {
            addFolded();
            m_rows.push_back({m_open.back().mark, static_cast<int>(m_open.size()) - 2, m_open.back().closing});
            m_open.pop_back();
        }
    }

    void addRemark(int depth, const QString &remark)
    {
        m_rows.push_back({.depth = depth, .text = remark.toStdString(), .isRemark = true});
    }

    void addFolded()
    {
        if (const int folded = std::exchange(m_open.back().folded, 0); folded > 0) {
            addRemark(static_cast<int>(m_open.size()) - 1, tr("%Ln unchanged", nullptr, folded));
        }
    }

    void addLongString(const AttributeChange &attribute)
    {
        const auto content = [](const PlanValue &value) {
            return value.form == Form::String ? laidOut(value.text) : spelt(value);
        };
        const std::string after = attribute.kind == Kind::Removed ? std::string() : content(attribute.after);
        std::string before = attribute.kind == Kind::Same ? after : std::string();
        before = attribute.before.form == Form::Absent ? before : content(attribute.before);
        addHead(attribute, "<<EOT");
        const std::vector<DiffLine> lines = boundedDiff(linesOf(before), linesOf(after));
        const auto differs = [](const DiffLine &line) { return line.kind != DiffLine::Kind::Same; };
        if (attribute.kind == Kind::Changed && std::ranges::none_of(lines, differs)) {
            addRemark(attribute.depth + 1, tr("only white space or the order of keys differs"));
        }
        addLines(lines, attribute);
        m_rows.push_back({closingMarkOf(attribute), attribute.depth, "EOT"});
    }

    void addLines(std::span<const DiffLine> lines, const AttributeChange &attribute)
    {
        const auto add = [&](std::span<const DiffLine> some) {
            for (const DiffLine &line : some) {
                m_rows.push_back({.mark = std::string_view(" -+").at(static_cast<std::size_t>(line.kind)),
                                  .depth = attribute.depth + 1,
                                  .text = std::string(line.text),
                                  .inString = true,
                                  .line = attribute.line});
            }
        };
        for (std::size_t start = 0; start < lines.size();) {
            const auto isLikeFirst = [&](const DiffLine &line) { return line.kind == lines[start].kind; };
            const std::span stretch(lines.begin() + static_cast<std::ptrdiff_t>(start),
                                    std::ranges::find_if_not(lines.subspan(start), isLikeFirst));
            const std::size_t head = start > 0 ? contextLines : 0;
            start += stretch.size();
            const std::size_t tail = start < lines.size() ? contextLines : 0;
            if (m_folds && stretch.front().kind == DiffLine::Kind::Same && stretch.size() > head + tail + 1) {
                add(stretch.first(head));
                addRemark(attribute.depth + 1,
                          tr("%Ln unchanged line(s)", nullptr, static_cast<int>(stretch.size() - head - tail)));
                add(stretch.last(tail));
            } else {
                add(stretch);
            }
        }
    }

    struct Holder
    {
        std::string closing;
        char mark = ' ';
        int folded = 0;
    };

    bool m_folds;
    std::vector<ChangeRow> m_rows;
    std::vector<Holder> m_open{1}; ///< The first is the resource itself.
};

} // namespace

std::vector<ChangeRow> rowsOf(std::span<const AttributeChange> attributes, Unchanged unchanged)
{
    return RowWriter(unchanged).write(attributes);
}

} // namespace faultline
