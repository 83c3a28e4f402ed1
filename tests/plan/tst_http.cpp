#include "base/Text.h"
#include "http/BodyFormat.h"
#include "http/ExchangeList.h"
#include "http/ExchangeReader.h"
#include "log/LogReader.h"
#include "support/Fixtures.h"
#include "support/Widgets.h"

#include <QCheckBox>
#include <QToolButton>

#include <rapidcheck.h>

using namespace faultline;
using namespace faultline::test;

class HttpTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void eachFormIsPaired_data();
    void eachFormIsPaired();
    void aRequestIdTiesAnError_data();
    void aRequestIdTiesAnError();
    void aSuccessfulStatusCanBeTheCause();
    void everyCandidateIsKept();
    void aRoutineRefusalIsNotBlamed();
    void theErrorDecidesBetweenRivals();
    void throttlingCostsItsWallClockTime();
    void theSdkSaysWhatItSendsAgain();
    void blocksDoNotPartAnExchange();
    void bodiesAreLaidOut();
    void layoutChangesOnlyWhiteSpace();
    void secretsAreMaskedUntilAsked();

private:
    static QString recordedRun(const char *name)
    {
        return dataPath(QStringLiteral("runs/") + QString::fromLatin1(name));
    }
    /// Each of @p lines as a record that a provider logged @p second seconds into the run.
    static std::string relayed(std::string_view lines, int second = 1);
    static std::string dump(std::string_view kind, std::string_view message, int second = 1);
    static std::string failure(std::string_view words);
    static std::vector<HttpExchange> exchangesIn(const std::string &log);
};

std::string HttpTest::relayed(std::string_view lines, int second)
{
    const std::string head =
        QStringLiteral("2024-05-01T10:00:%1.000Z [DEBUG] provider.terraform-provider-shop_v1.0.0: ")
            .arg(second, 2, 10, QChar(u'0'))
            .toStdString();
    std::string records;
    while (!lines.empty()) {
        records.append(head).append(text::takeLine(lines)).append("\n");
    }
    return records;
}

std::string HttpTest::dump(std::string_view kind, std::string_view message, int second)
{
    return relayed("2024/05/01 10:00:00 [DEBUG] Shop API " + std::string(kind) + " Details:\n---[ DUMP ]---\n"
                       + std::string(message) + '\n' + std::string(53, '-'),
                   second);
}

std::string HttpTest::failure(std::string_view words)
{
    return R"(2024-05-01T10:00:50.000Z [ERROR] vertex "shop_cart.a" error: )" + std::string(words) + '\n';
}

std::vector<HttpExchange> HttpTest::exchangesIn(const std::string &log)
{
    const Reading reading = readLog({{}, {}, Bytes::inMemory(QByteArray::fromStdString(log))}, 0, {}).value();
    std::vector<HttpExchange> exchanges;
    for (const RunLog &run : reading.runs) {
        for (const HttpPlace &place : run.http.places) {
            exchanges.push_back(readExchange(run.http, place));
        }
    }
    return exchanges;
}

void HttpTest::eachFormIsPaired_data()
{
    QTest::addColumn<QByteArray>("log");
    QTest::addColumn<QByteArray>("body");
    const std::string body = R"({"error": "no"})";
    const auto row = [](const char *name, const std::string &log, const std::string &answer) {
        QTest::newRow(name) << QByteArray::fromStdString(log) << QByteArray::fromStdString(answer);
        std::string stamped;
        for (std::string_view rest = log; !rest.empty();) {
            stamped.append("[2024-05-01T10:00:01.123Z] ").append(text::takeLine(rest)).append("\r\n");
        }
        QTest::addRow("%s, stamped by CI", name)
            << QByteArray::fromStdString(stamped) << QByteArray::fromStdString(answer);
    };
    const std::string request = "PUT /v1/carts/7 HTTP/1.1\r\nHost: api.test\r\n\r\n{}";
    const std::string response = "HTTP/2.0 409 Conflict\r\nServer: x\r\n\r\n" + body;
    const std::string other = "2024-05-01T10:00:01.000Z [TRACE] dag/walk: something else\n";
    const std::string dashes = '\n' + std::string(53, '-');

    row("Google", dump("Request", request) + other + dump("Response", response), body);
    row("Google as one record",
        relayed("[DEBUG] Shop API Request Details:") + "---[ REQUEST ]---\n" + request + dashes + ": timestamp=1\n"
            + relayed("[DEBUG] Shop API Response Details:") + "---[ RESPONSE ]---\n" + response + dashes
            + ": timestamp=1\n",
        body);
    row("first AWS SDK",
        relayed(
            "[DEBUG] [aws-sdk-go] DEBUG: Request shop/Put Details:\n---[ REQUEST POST-SIGN ]---\n" + request + dashes
            + "\n[DEBUG] [aws-sdk-go] DEBUG: Response shop/Put Details:\n---[ RESPONSE ]---\nHTTP/1.1 409 Conflict\n\n"
            + dashes + "\n[DEBUG] [aws-sdk-go] " + body + "\n[DEBUG] Waiting"),
        body);
    row("Azure, answered out of order",
        relayed("[DEBUG] AzureRM Request: \n" + request + "\n[DEBUG] AzureRM Request: \nGET /other HTTP/1.1\n"
                + "[DEBUG] AzureRM Response for https://api.test/other: \nHTTP/2.0 200 OK\n"
                + "[DEBUG] AzureRM Response for https://api.test/v1/carts/7: \n" + response)
            + other + relayed("[INFO] Done"),
        body);
    row("Azure in brief",
        relayed("[DEBUG] AzureRM Request: PUT to https://api.test/v1/carts/7\n"
                "[DEBUG] AzureRM Response: 409 Conflict for https://api.test/v1/carts/7"),
        "");
    const std::string sent = "Sending HTTP Request: Host=api.test tf_http_req_method=PUT tf_http_req_uri=/v1/carts/";
    const std::string received = "Received HTTP Response: tf_http_res_status_code=";
    row("plugin SDK",
        relayed(sent + "7 tf_http_trans_id=a\n" + sent + "8 tf_http_trans_id=b\n" + received
                + "200 tf_http_trans_id=b\n" + received
                + R"(409 tf_http_res_body="{\"error\": \"no\"}" tf_http_trans_id=a)"),
        body);
    const std::string aws = relayed("HTTP Request Sent: http.method=PUT http.url=https://api.test/v1/carts/7 "
                                    "rpc.method=Put tf_req_id=1 timestamp=1");
    row("AWS up to 1.5",
        aws + relayed(R"(HTTP Response Received: rpc.method=Put http.response.body="<?xml a="1" b="2"?>)")
            + "<E/>\n\" http.status_code=409 tf_req_id=1 timestamp=1\n",
        "<?xml a=\"1\" b=\"2\"?>\n<E/>");
    row("AWS from 1.6",
        aws + relayed("HTTP Response Received: rpc.method=Put")
            + "  http.response.body=\n  | http.status_code=200\n  | b\n"
            + "   http.status_code=409 tf_req_id=1 timestamp=1\n",
        "http.status_code=200\nb");
    const std::string json = R"({"@level":"debug","@message":"Shop API )";
    const std::string rest = R"(","@module":"provider.shop","@timestamp":"2024-05-01T10:00:01.000000Z"})";
    row("a dump in JSON",
        json + R"(Request Details:\n---[ REQUEST ]---\nPUT /v1/carts/7 HTTP/1.1\r\nHost: api.test\r\n)" + rest + '\n'
            + json + R"(Response Details:\n---[ RESPONSE ]---\nHTTP/1.1 409 Conflict\r\n\r\nno)" + rest + '\n',
        "no");
}

void HttpTest::eachFormIsPaired()
{
    QFETCH(QByteArray, log);
    QFETCH(QByteArray, body);
    const std::vector<HttpExchange> exchanges = exchangesIn(log.toStdString());
    QVERIFY(!exchanges.empty());
    QVERIFY(std::ranges::all_of(exchanges, [](const HttpExchange &one) { return one.request && one.response; }));
    const HttpExchange &first = exchanges.front();
    QCOMPARE(first.method, "PUT");
    QVERIFY2(first.url.ends_with("api.test/v1/carts/7"), first.url.c_str());
    QCOMPARE(first.status, 409);
    QCOMPARE(first.response->body, body.toStdString());
}

void HttpTest::aRequestIdTiesAnError_data()
{
    QTest::addColumn<QStringList>("paths");
    const QString trace = recordedRun("aws-denied/trace.log.gz");
    QTest::newRow("with console") << QStringList{recordedRun("aws-denied/plain.log"), trace};
    QTest::newRow("trace") << QStringList{trace};
    QTest::newRow("JSON trace") << QStringList{recordedRun("aws-denied/trace.jsonl.gz")};
}

void HttpTest::aRequestIdTiesAnError()
{
    QFETCH(QStringList, paths);
    const Finding finding = analyzePaths(paths).findings.at(0);
    QCOMPARE(finding.exchanges.size(), 1U);
    const HttpExchange &exchange = finding.exchanges.front();
    QCOMPARE(exchange.tie, HttpExchange::Tie::Certain);
    QCOMPARE(exchange.operation, "IAM/PutRolePolicy");
    QVERIFY(exchange.request->body.starts_with("Action=PutRolePolicy&"));
    QVERIFY(exchange.response->body.ends_with("</ErrorResponse>"));
}

void HttpTest::aSuccessfulStatusCanBeTheCause()
{
    const Finding finding =
        analyzePaths({recordedRun("not-json/plain.log"), recordedRun("not-json/trace.log.gz")}).findings.at(0);
    QCOMPARE(finding.httpStatus, 200);
    QCOMPARE(finding.exchanges.size(), 1U);
    QCOMPARE(finding.exchanges.front().tie, HttpExchange::Tie::Likely);
    QCOMPARE(finding.exchanges.front().response->body, "Service Unavailable");
}

void HttpTest::everyCandidateIsKept()
{
    const Finding finding = analyzeText(dump("Request", "PUT /a HTTP/1.1") + dump("Response", "HTTP/1.1 409 Conflict")
                                        + dump("Request", "PUT /b HTTP/1.1") + dump("Response", "HTTP/1.1 422 Unfit")
                                        + dump("Request", "GET /c HTTP/1.1") + dump("Response", "HTTP/1.1 200 OK")
                                        + failure("the moon is wrong"))
                                .findings.at(0);
    QCOMPARE(finding.exchanges.size(), 2U);
    QCOMPARE(std::ranges::count(finding.exchanges, HttpExchange::Tie::Candidate, &HttpExchange::tie), 2);
    QCOMPARE(finding.httpStatus, std::nullopt);
}

void HttpTest::aRoutineRefusalIsNotBlamed()
{
    const std::string check =
        dump("Request", "GET /carts/ab12cd HTTP/1.1") + dump("Response", "HTTP/1.1 404 Not Found");
    QVERIFY(analyzeText(check + failure("local-exec provisioner error")).findings.at(0).exchanges.empty());
    QCOMPARE(analyzeText(check + failure("the moon is wrong")).findings.at(0).httpStatus, std::nullopt);
    QCOMPARE(analyzeText(check + failure("the moon of ab12cd is wrong")).findings.at(0).httpStatus, std::nullopt);
    const std::string started = "2024-05-01T10:00:02.000Z [INFO]  Starting apply for shop_cart.a\n";
    QVERIFY(analyzeText(check + started + failure("the moon is wrong")).findings.at(0).exchanges.empty());
}

void HttpTest::theErrorDecidesBetweenRivals()
{
    const Finding finding =
        analyzeText(dump("Request", "DELETE /carts/1 HTTP/1.1") + dump("Request", "DELETE /carts/2 HTTP/1.1")
                    + dump("Response", "HTTP/1.1 423 Locked") + dump("Response", "HTTP/1.1 204 No Content")
                    + failure("DELETE https://api.test/carts/2: 423 it is locked"))
            .findings.at(0);
    QCOMPARE(finding.exchanges.size(), 1U);
    QCOMPARE(finding.exchanges.front().url, "/carts/2");
    QCOMPARE(finding.exchanges.front().status, 423);
    QCOMPARE(finding.exchanges.front().rivals, std::vector<std::string>{"DELETE /carts/1"});
}

void HttpTest::throttlingCostsItsWallClockTime()
{
    // Two roles are refused three times each, side by side, from 46.514 s to 52.414 s.
    const Analysis analysis = analyzePaths({recordedRun("throttled/plain.log"), recordedRun("throttled/trace.log.gz")});
    const auto finding = std::ranges::find(analysis.findings, "http-throttled", &Finding::rule);
    QVERIFY(finding != analysis.findings.end());
    QVERIFY(!analysis.hasErrors());
    QCOMPARE(finding->advice.title, "Throttling held requests up for 5.9 s");
    QVERIFY(finding->advice.explanation.contains("retries: 6"));
    QVERIFY(finding->exchanges.at(0).response->body.contains("<Code>Throttling</Code>"));
    QCOMPARE(analysis.runs.at(0).retries.size(), 1U);
}

void HttpTest::theSdkSaysWhatItSendsAgain()
{
    const auto attempts = [](std::string_view second) {
        const std::string sent = "HTTP Request Sent: rpc.method=Put tf_req_id=1 http.request.header.amz_sdk_request=";
        return analyzeText("2024-05-01T10:00:00.000Z [INFO]  Terraform version: 1.8.2\n"
                           + relayed(sent + R"("attempt=1; max=9")", 1) + relayed(sent + std::string(second), 8));
    };
    QCOMPARE(attempts(R"("attempt=2; max=9")").findings.at(0).advice.title, "Retries held requests up for 7.0 s");
    QVERIFY(attempts(R"("attempt=1; max=9")").findings.empty());
}

void HttpTest::blocksDoNotPartAnExchange()
{
    std::string log;
    constexpr int count = 300;
    for (int i = 0; i < count; ++i) {
        const std::string call = " rpc.method=Put tf_req_id=" + std::to_string(i) + " timestamp=1\n";
        log += relayed("HTTP Request Sent: http.method=PUT") + "  http.request.body=\n  | a\n  " + call
               + relayed("HTTP Response Received:") + "  http.response.body=\n";
        for (int line = 0; line < 40; ++line) {
            log += "  | " + std::string(i == 0 ? 1000 : 100, 'x') + '\n';
        }
        log += "   http.status_code=" + std::to_string(200 + i) + call;
    }
    const std::vector<HttpExchange> exchanges = exchangesIn(log);
    QCOMPARE(std::ssize(exchanges), count);
    for (int i = 0; i < count; ++i) {
        QCOMPARE(exchanges[i].status, 200 + i);
        QCOMPARE(exchanges[i].response->cut, i == 0);
    }
}

void HttpTest::bodiesAreLaidOut()
{
    QCOMPARE(formatBody(R"({"b":[1.50,{}],"a":"x,\"y)"), "{\n  \"b\": [\n    1.50,\n    {}\n  ],\n  \"a\": \"x,\\\"y");
    QCOMPARE(formatBody("<a><b>x y</b><c/></a>"), "<a>\n  <b>x y</b>\n  <c/>\n</a>");
    QCOMPARE(formatBody("Action=Put&Name=a%2Fb+c"), "Action=Put\nName=a/b c");
    QCOMPARE(formatBody("[error] a = b"), "[error] a = b");
}

void HttpTest::layoutChangesOnlyWhiteSpace()
{
    QVERIFY(rc::check([] {
        const std::string body =
            *rc::gen::element<std::string>("{\"", "<")
            + *rc::gen::container<std::string>(rc::gen::elementOf(std::string("{}[]<>/\",:\\ a1")));
        const auto solid = [](std::string words) {
            std::erase_if(words, text::isSpace);
            return words;
        };
        RC_ASSERT(solid(formatBody(body)) == solid(body));
    }));
}

void HttpTest::secretsAreMaskedUntilAsked()
{
    const Analysis analysis = analyzeText(
        dump("Request", "PUT /a?access_token=fakeUrl5c1d9e7a3b HTTP/1.1\nAuthorization: Bearer fakeHead7Hq2Lm9Xv4Tz\n\n"
                        "user=me&password=fakeForm%2B8Rb1Nc6")
        + dump("Response", "HTTP/1.1 401 Unauthorized\n\n{\"seen\":\"<b>fakeHead7Hq2Lm9Xv4Tz</b>\"}")
        + failure("401 Unauthorized"));
    ExchangeList list(analysis.findings.at(0));
    list.show();
    QVERIFY(textIn(list).contains(u"Status 401"));
    QVERIFY(!textIn(list).contains(u"Authorization"));
    child<QToolButton>(list).click();
    QVERIFY(textIn(list).contains(u"Authorization"));
    QVERIFY(textIn(list).contains(u"\"seen\": \"<b>REDACTED"));
    QVERIFY2(!textIn(list).contains(u"fake"), qUtf8Printable(textIn(list)));

    auto &showSecrets = child<QCheckBox>(list);
    QVERIFY(showSecrets.isVisible());
    showSecrets.click();
    QCOMPARE(textIn(list).count(QStringLiteral("fake")), 4);
}

QTEST_MAIN(HttpTest)
#include "tst_http.moc"
