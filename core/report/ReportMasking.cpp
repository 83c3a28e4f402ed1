#include "report/ReportMasking.h"

#include "base/Text.h"

namespace faultline {
namespace {

/// Passes every text of a report through a function that keeps its line breaks.
class Rewriter
{
public:
    using Function = std::function<std::string(std::string_view)>;

    /// Commands go through @p rewriteCommand instead of @p rewrite.
    Rewriter(Function rewrite, Function rewriteCommand)
        : m_rewrite(std::move(rewrite))
        , m_rewriteCommand(std::move(rewriteCommand))
    {}

    void visit(ReportContent &content) const
    {
        Analysis &analysis = content.analysis;
        visitAll(analysis.findings, content.details, analysis.runs, content.inputNames, content.verdict,
                 content.runDetails, content.folderGraph, content.folderPrefixes);
        for (config::TargetVersion &version : content.folderVersions) {
            visit(version.file);
        }
        for (QStringList *list : {&analysis.notices, &analysis.moduleFolders}) {
            for (QString &text : *list) {
                text = QString::fromStdString(m_rewrite(text.toStdString()));
            }
        }
    }

    void visit(Finding &finding) const
    {
        Advice &advice = finding.advice;
        visitAll(finding.diagnostics, finding.sources, finding.blocked, finding.exchanges, advice.title,
                 advice.explanation, advice.inference, advice.steps);
    }

private:
    template <typename... Parts>
    void visitAll(Parts &...parts) const
    {
        (visit(parts), ...);
    }

    template <typename T>
    void visit(std::vector<T> &items) const
    {
        for (T &item : items) {
            visit(item);
        }
    }

    template <typename T>
    void visit(std::optional<T> &item) const
    {
        if (item) {
            visit(*item);
        }
    }

    void visit(std::string &text) const
    {
        if (!text.empty()) {
            text = m_rewrite(text);
        }
    }

    /// Only an instance key can hold a secret; the names before it are the user's own.
    void visit(Address &address) const
    {
        if (address.text().contains("[\"")) {
            if (const std::string rewritten = m_rewrite(address.text()); rewritten != address.text()) {
                address = Address::parse(rewritten).value_or(Address::parse(address.withoutKeys()).value_or(address));
            }
        }
    }

    /// Lines are rewritten together, because what gives a secret away may stand on the line before it.
    template <typename Line, typename Projection>
    void visitLines(std::string_view heading, std::vector<Line> &lines, Projection textOf) const
    {
        std::string block(heading);
        for (Line &line : lines) {
            block.append("\n").append(std::invoke(textOf, line));
        }
        visit(block);
        std::string_view rest = block;
        text::takeLine(rest);
        for (Line &line : lines) {
            std::invoke(textOf, line) = text::takeLine(rest);
        }
    }

    void visit(LogExcerpt &excerpt) const { visitLines({}, excerpt.lines, std::identity()); }
    void visit(Answer &answer) const { visit(answer.question); }
    void visit(ResourceFact &fact) const { visit(fact.address); }

    void visit(SourceExcerpt &source) const
    {
        visit(source.file);
        visitLines({}, source.lines, &SourceLine::text);
    }

    void visit(Diagnostic &diagnostic) const
    {
        if (!diagnostic.snippet.empty()) {
            visitLines(diagnostic.context, diagnostic.snippet, &SourceLine::text);
        }
        visitAll(diagnostic.summary, diagnostic.detail, diagnostic.address, diagnostic.file, diagnostic.context,
                 diagnostic.values);
    }

    void visit(Step &step) const
    {
        visitAll(step.text, step.code, step.risk, step.onlyIf);
        step.command = m_rewriteCommand(step.command);
    }

    void visit(FindingDetails &details) const { visitAll(details.excerpts, details.fix, details.changes); }
    void visit(ReportFigure &figure) const { visit(figure.caption); }
    void visit(RunDetails &run) const
    {
        visitAll(run.verdict, run.graph, run.timeline, run.changes.shown, run.drift.shown);
    }

    void visit(ChangeListing &change) const
    {
        visitAll(change.address, change.remarks);
        visitLines({}, change.rows, &ChangeRow::text);
    }

    /// Its diff was masked when it was made.
    void visit(ProposedFix &fix) const { visitAll(fix.descriptions, fix.risks); }
    void visit(HttpMessage &message) const { visitAll(message.headers, message.body); }

    void visit(HttpExchange &exchange) const
    {
        visitAll(exchange.method, exchange.url, exchange.operation, exchange.request, exchange.response,
                 exchange.rivals);
    }

    void visit(Run &run) const
    {
        visitAll(run.version, run.command, run.unit, run.completed, run.failed, run.blocked, run.unfinished);
    }

    Function m_rewrite;
    Function m_rewriteCommand;
};

/// Changes nothing.
Rewriter learnerFor(Redactor &redactor)
{
    const auto learn = [&redactor](std::string_view text) {
        redactor.learn(text);
        return std::string(text);
    };
    return {learn, learn};
}

} // namespace

ReportMasker::ReportMasker(Masking masking)
    : m_masking(masking)
    , m_redactor(masking)
{}

Result<void> ReportMasker::learnFromWholeLogs(const Analysis &analysis, const Supervisor &supervisor)
{
    for (const auto &log : analysis.inputs) {
        if (Result<void> learnt = learnFromLog(m_redactor, log->bytes(), supervisor); !learnt) {
            return learnt;
        }
    }
    return {};
}

void ReportMasker::learn(const Analysis &analysis)
{
    if (m_masking == Masking::None) {
        return;
    }
    // The logs come first, so that a secret has the same number here as in the redacted log.
    for (const auto &log : analysis.inputs) {
        for (const LogStretch &stretch : sampleOf(*log)) {
            m_redactor.learn(stretch.text);
        }
    }
    for (const auto &folder : analysis.folders) {
        for (const auto &module : folder->tree.modules) {
            if (!module->isDownloaded()) {
                learnFromModule(*module);
            }
        }
    }
    for (Finding finding : analysis.findings) {
        learnerFor(m_redactor).visit(finding);
    }
}

void ReportMasker::learnFromModule(const config::Module &module)
{
    for (const auto *files : {&module.files, &module.valueFiles}) {
        for (const auto &file : *files) {
            m_redactor.learn(file->text());
        }
    }
    for (const config::Declaration &variable : module.declarations) {
        if (variable.kind != config::Declaration::Kind::Variable) {
            continue;
        }
        const config::Entry mark = variable.find("sensitive");
        if (!isSecretName(variable.name) && !(mark && mark.at(mark.value()).text().contains("true"))) {
            continue;
        }
        for (const config::Entry &entry : {variable.find("default"), module.assignment(variable.name)}) {
            if (const std::string_view value = entry.plainText(); !isStandIn(value) && !value.contains("\n")) {
                m_redactor.learn(std::array{Secret{value, SecretKind::Sensitive, variable.name}});
            }
        }
    }
}

void ReportMasker::mask(ReportContent &content)
{
    if (m_masking == Masking::None) {
        return;
    }
    learnerFor(m_redactor).visit(content);
    Rewriter([this](std::string_view text) { return mask(text); },
             [this](std::string_view command) { return commandWithoutUserNames(m_redactor.mask(command)); })
        .visit(content);
}

std::string ReportMasker::mask(std::string_view text)
{
    return m_masking == Masking::None ? std::string(text) : withoutUserNames(m_redactor.mask(text));
}

std::vector<Masked> ReportMasker::masked() const
{
    std::vector<Masked> values;
    std::ranges::copy_if(m_redactor.known(), std::back_inserter(values), &Masked::used);
    return values;
}

} // namespace faultline
