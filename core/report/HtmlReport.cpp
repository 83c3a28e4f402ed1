#include "report/HtmlReport.h"

#include "base/Text.h"
#include "report/HtmlValues.h"
#include "report/Phrases.h"
#include "report/Wording.h"

#include <QCryptographicHash>
#include <QDir>
#include <QResource>

namespace faultline {
namespace {

/// No finding is started once the page has this much, so that the runs have room too.
constexpr std::size_t findingsBytes = 900'000;

std::string reportResource(const QString &name)
{
    return QResource(QStringLiteral(":/report/") + name).uncompressedData().toStdString();
}

class HtmlReport
{
    Q_DECLARE_TR_FUNCTIONS(HtmlReport)

public:
    explicit HtmlReport(const ReportContent &content)
        : m_content(content)
        , m_analysis(content.analysis)
        , m_page(labels())
    {
        addHeader();
        addFindings();
        addRuns();
    }

    html::Object page() && { return std::move(m_page); }

private:
    static html::Object labels();

    void addHeader()
    {
        std::vector<std::string> inputs = m_content.inputNames;
        std::ranges::transform(m_analysis.moduleFolders, std::back_inserter(inputs), &QString::toStdString);
        std::vector<std::string> versions;
        std::ranges::transform(m_content.folderVersions, std::back_inserter(versions),
                               [](const auto &version) { return wording::checkedAs(version).toStdString(); });
        m_page["verdict"] = m_values.text(m_content.verdict);
        m_page["outcome"] = std::string(nameOf(m_content.outcome));
        m_page["inputs"] = m_values.lines(inputs);
        m_page["versions"] = m_values.lines(versions);
        m_page["notices"] =
            m_values.table(m_analysis.notices, 20, [this](const QString &notice) { return m_values.text(notice); });
        m_page["footer"] = Phrases::maskingNote(m_content.masking);
    }

    void addFindings()
    {
        html::List findings;
        const std::size_t most = std::min(m_analysis.findings.size(), ReportContent::maxFindingsShown);
        while (findings.size() < most && m_values.spent() < findingsBytes) {
            findings.emplace_back(html::findingValues(m_values, m_content, findings.size()));
        }
        m_page["findingsLeft"] = m_values.text(Phrases::findingsLeftOut(m_content, findings.size()));
        m_page["hasIndex"] = findings.size() > 1;
        m_page["findings"] = findings;
    }

    void addRuns()
    {
        html::List runs;
        while (runs.size() < m_content.runDetails.size() && m_values.spent() < html::Values::pageBytes) {
            runs.emplace_back(html::runValues(m_values, m_content, runs.size()));
        }
        const std::size_t left = m_analysis.runs.size() - runs.size();
        m_page["runsLeft"] =
            m_values.text(left > 0 ? tr("Runs that this report leaves out: %L1.").arg(left) : QString());
        m_page["severalRuns"] = m_analysis.runs.size() > 1;
        m_page["runs"] = runs;
        m_page["folderGraph"] = m_values.figure(m_content.folderGraph);
    }

    const ReportContent &m_content;
    const Analysis &m_analysis;
    html::Values m_values;
    html::Object m_page;
};

html::Object HtmlReport::labels()
{
    return {{"language", tr("en", "the code of this language").toStdString()},
            {"reportLabel", tr("Faultline report").toStdString()},
            {"findingsLabel", tr("Findings, the first to fix at the top").toStdString()},
            {"runsLabel", tr("Runs").toStdString()},
            {"contentsLabel", tr("Contents").toStdString()},
            {"resourcesLabel", tr("Resources").toStdString()},
            {"graphLabel", tr("Around the failure").toStdString()},
            {"timelineLabel", tr("Timeline").toStdString()},
            {"planLabel", tr("Planned changes").toStdString()},
            {"driftLabel", tr("Changed outside of Terraform").toStdString()},
            {"abridgedLabel", tr("Drawings and planned changes are shown only for earlier runs.").toStdString()},
            {"sourceLabel", tr("In the configuration").toStdString()},
            {"logLabel", Phrases::inLog()},
            {"httpLabel", Phrases::exchanges()},
            {"rivalsLabel", Phrases::rivals()},
            {"changesLabel", Phrases::stillChanging()},
            {"whyLabel", Phrases::why()},
            {"inferredLabel", Phrases::inferred()},
            {"stepsLabel", Phrases::steps()},
            {"riskLabel", Phrases::risk()},
            {"alsoLabel", Phrases::alsoAt()},
            {"blockedLabel", Phrases::blocked()}};
}

} // namespace

std::string htmlReport(const ReportContent &content)
{
    html::Object page = HtmlReport(content).page();
    // The security policy allows this style sheet, by its hash, and nothing else.
    const std::string style = reportResource(QStringLiteral("report.css"));
    page["style"] = style;
    page["styleHash"] = QCryptographicHash::hash(style, QCryptographicHash::Sha256).toBase64().toStdString();
    for (const QString &name : QDir(QStringLiteral(":/report")).entryList({QStringLiteral("*.html")})) {
        page[name.toStdString()] =
            kainjow::mustache::partial([source = std::string(text::trim(reportResource(name)))] { return source; });
    }
    return kainjow::mustache::mustache(reportResource(QStringLiteral("report.html"))).render(page);
}

} // namespace faultline
