#include "base/Text.h"
#include "secrets/LiveCredentials.h"
#include "secrets/LogRedaction.h"
#include "support/Fixtures.h"

#include <QTest>

#include <rapidcheck.h>

using namespace faultline;

namespace {

QByteArray masked(const QByteArray &text, const QByteArray &seenBefore = {})
{
    Redactor redactor;
    redactor.learn(seenBefore.toStdString());
    return QByteArray::fromStdString(redactor.mask(text.toStdString()));
}

QByteArray maskedForPublic(const QByteArray &text)
{
    return QByteArray::fromStdString(Redactor(Masking::Public).mask(text.toStdString()));
}

QByteArray redactedLog(const QByteArray &log)
{
    Redactor redactor;
    QByteArray result;
    const Sink append = [&](std::string_view bytes) {
        result += QByteArrayView(bytes);
        return Result<void>();
    };
    return redactLog(redactor, *Bytes::inMemory(log), append, {}) ? result : QByteArray("failed");
}

/// Tokens are put together here, so that no scanner takes this file for a leak.
QByteArray fake(const QByteArray &prefix, qsizetype length)
{
    return prefix + QByteArray("Zq7Lm2Xv9Tb4Rc8N").repeated(8).first(length);
}

QByteArray pemMark(const QByteArray &edge)
{
    return "-----" + edge + " RSA PRIVATE" + " KEY-----";
}

} // namespace

class RedactorTest : public QObject
{
    Q_OBJECT

private Q_SLOTS:
    void masks_data();
    void masks();
    void keeps_data();
    void keeps();
    void masksPrivateKeysLineForLine();
    void masksAKnownSecretInEverySpelling();
    void numbersEachSecretOnce();
    void keepsNamesThatHoldAPlainPassword();
    void hidesUserNames();
    void masksWhatAPlanMarksSensitive();
    void masksIdentitiesForThePublic_data();
    void masksIdentitiesForThePublic();
    void masksAWholeLogBackwardsToo();
    void masksAcrossBlocksAndInHugeLines();
    void stopsWhenTheOutputFails();
    void warnsOfLiveCredentialsOnly();
    void samplesALargeLogFromEndToEnd();
    void plantedSecretsNeverSurvive();
    void textWithoutSecretsIsUntouched();
};

void RedactorTest::masks_data()
{
    QTest::addColumn<QByteArray>("form");
    QTest::addColumn<QByteArray>("secret");
    const auto row = [](const char *form, const QByteArray &secret) {
        QTest::newRow(form) << QByteArray(form) << secret;
    };
    row("key § is unknown", QByteArray("AK") + "IA" + QByteArray("Q7").repeated(8));
    row("using §.", fake(QByteArray("gh") + "p_", 36));
    row(R"(first\n§)", fake(QByteArray("gl") + "pat-", 20));
    row("jwt (§)", fake(QByteArray("ey") + "J", 20) + fake(".", 30) + fake(".", 30));
    row("login with § failed", fake("", 14) + ".atlas" + fake("v1.", 60));
    row("X-Amz-Security-Token: §", fake("Fw/+", 40));
    row("Authorization: Basic §", "dXNlcjpwdw==");
    row(R"({"Authorization":["Bearer §"]})", "opaque");
    row(R"(| Authorization: Bearer §\r)", fake("a-", 12));
    row("Authorization: AWS4-HMAC-SHA256 SignedHeaders=host, Signature=§", "0a1b2c3d4e5f");
    row("session_id = §", fake("", 24));
    row("GET /a;JSESSIONID=§ answered", fake("", 24));
    row("Set-Cookie: session=§; Path=/app; HttpOnly", "abcdef");
    row("postgres://app:§@db.example.com:5432/app", "p@ss/word");
    row("git::https://§@example.com/a.git", fake("", 24));
    row("GET /a?x=1&access_token=§&y=2 answered 401", "abc");
    row(R"(https://a.example.com/b?sv=1\u0026sig=§)", "a%2Bb");
    row("terraform apply -var 'db_password=§' -var-file=west.tfvars", "two words");
    row(R"("-var", "api_key=§"])", "abc def");
    row("TF_VAR_client_secret=§ terraform plan", "a&b;c");
    row("docker login --password § host", "swordfish");
    row("curl -u admin:§ host", "swordfish");
    row(R"(  12:   master_password = "§")", R"(a \"b\" c)");
    row(R"(var.db_password is "§")", "swordfish");
    row("variable \"password\" {\n  default = \"§\"\n}", "swordfish");
    row(R"({"name": "DB_PASSWORD", "value": "§"})", "swordfish");
    row(R"(body="{\"clientSecret\":\"§\",\"id\":1}")", "swordfish");
    row("  password: §", "swordfish");
    row("aws_secret_access_key = §", fake("/", 39));
    row("<SecretAccessKey>§</SecretAccessKey>", "swordfish");
    row(R"(Authorization: Token token="§")", "swordfish");
    row(R"({"Name":"/db/login","Type":"SecureString","Value":"§"})", "swordfish");
    row("dsn app:§@tcp(db:3306)/app", "sword:fish");
    row("https://example.com/api/f?code=§", "word-0a1b2c3d4e5f6a7b8c");
    row("expected length of admin_password to be in the range (8 - 41), got §", "short");
    row("machine example.com login ann password §", "sword4fish");
    row("Server=db;Pwd=§;Database=app", "swordfish");
    row("\x1b[32m+\x1b[0m \x1b[1m\x1b[0mpassword\x1b[0m\x1b[0m = \x1b[4m\"§\"\x1b[0m", "swordfish");
    row("\x1b[1mvar.token\x1b[0m is \"§\"", "swordfish");
    row("\x1b[0;31m§\x1b[0m", fake(QByteArray("gh") + "s_", 36));
    row("body=%7B%22password%22%3A%22§%22%7D", "swordfish");
    row("next=%2Fa%3Faccess_token%3D§%26page%3D2", "swordfish");
    row("{&quot;api_key&quot;:&quot;§&quot;}", "swordfish");
    row(R"(\u003cSessionToken\u003e§\u003c/SessionToken\u003e)", "swordfish");
    row(R"(<wsse:Password Type="text">§</wsse:Password>)", "swordfish");
    row("<password><![CDATA[§]]></password>", "a<b");
    row(R"({"url":"https:\/\/ann:§@example.com\/a"})", "swordfish");
    row(R"(CLI args: []string{"terraform", "plan", "-var=db_password=§"})", "two words");
    row(R"(terraform plan -var 'db_password="§"')", "swordfish");
    row("terraform plan -var seed=§ says §", fake("", 20));
    row("terraform plan -var region=§ fails in west", "west");
    row(R"(password = "" → "§")", "swordfish");
    row("terraform init -backend-config=secret_key=§", "swordfish");
    row("TF_VAR_seed=§ TF_VAR_name=ShopFront2024", fake("", 20));
    row("PGPASSWORD='§' psql -p 5432", "two words");
    row("mysql -u root -p§ -h db", "swordfish");
    row("sshpass -p '§' ssh -p 22 db", "swordfish");
    row("echo § | docker login -u ci --password-stdin registry.example", "swordfish");
    row("printf '%s' \"§\" | helm registry login --password-stdin", "two words");
    row("CREATE USER app IDENTIFIED BY '§';", "swordfish");
    row("ALTER ROLE app PASSWORD '§';", "swordfish");
    row("Error: invalid token § for this account", fake("", 24));
    row("routing_key = \"§\"", "0a1b2c3d4e5f60718293a4b5c6d7e8f9");
    row("password = <<-EOT\n    §\n  EOT\n", "swordfish");
    row("  token: |\n    §\n  next: 1", "swordfish");
    row("- name: DB_PASSWORD\n  value: §\n", "swordfish");
    row(R"("password":*terraform.ResourceAttrDiff{Old:"", New:"§", NewComputed:false})", "swordfish");
    row(R"(headers.Authorization: "" => "§")", "Bearer swordfish");
    row("map[Accept:[*/*] X-Api-Key:[§] X-Id:[1]]", "k3yk3yk3y");
    row(R"(http.Header{"Private-Token":[]string{"§"}})", "swordfish");
    row(R"({"keyName":"key1","value":"§"})", fake("+/", 84) + "==");
    row(R"(http.request.header.cookie="sid=§")", "swordfish");
    row(R"({"db":{"sensitive":true,"type":"string","value":"§"}})", "swordfish");
}

void RedactorTest::masks()
{
    QFETCH(const QByteArray, form);
    QFETCH(const QByteArray, secret);
    QCOMPARE(masked(QByteArray(form).replace("§", secret)), QByteArray(form).replace("§", "REDACTED-1"));
}

void RedactorTest::keeps_data()
{
    QTest::addColumn<QByteArray>("text");
    for (const char *text : {
             "random_password.db_password: Creating...",
             "Error: reading secret: AccessDeniedException: not allowed",
             "failed to get token: oauth2: cannot fetch token: 400 Bad Request",
             "arn:aws:secretsmanager:eu-west-1:111122223333:secret:db-a1B2c3",
             R"("password": required field is not set)",
             "password = var.db_password",
             "password = random_password.db.result",
             "password = (sensitive value)",
             R"(token = "${var.token}")",
             "export GITHUB_TOKEN=<token> API_KEY=YOUR_KEY",
             "RequestID: 5f0c2a9e-1d34-4b7a-9c55-0e8f6a7b1c2d",
             "ID:        9db590f1-b6fe-c5f2-2678-8804f089deba",
             "git::ssh://git@example.com/a.git https://example.com:8443/a@v1",
             "address: unix /var/folders/aa/b1c2d3e4f5g6h7i8j9k0l1m2n3o4p5/T/plugin123456789",
             "Help Token: Aa5Mq7Lm2Xv9Tb4Rc8N clientRequestToken=terraform-20300101000000000000000001",
             "minimum_password_length = 14",
             R"(key = "network/terraform.tfstate")",
             R"(kms_key = "5f0c2a9e-1d34-4b7a-9c55-0e8f6a7b1c2d" {"Key":"CostCenter2024"})",
             R"(secret "db-login-2" not found; password authentication failed)",
             "mkdir -p build2024 && terraform apply -parallelism=20 -var 'name=value'",
             "run login <token> again with Basic authentication",
             R"(http.request.header.x_amz_security_token="*****" Signature=*****)",
             R"(tf_provider_addr=registry.terraform.io/hashicorp/aws token_type=Bearer secret_name=db2024ab)",
             R"({"sensitive":false,"type":"string","value":"public"})",
         }) {
        QTest::newRow(text) << QByteArray(text);
    }
}

void RedactorTest::keeps()
{
    QFETCH(const QByteArray, text);
    QCOMPARE(masked(text), text);
}

void RedactorTest::masksPrivateKeysLineForLine()
{
    for (const QByteArray separator : {"\n", R"(\n)", "\n12:00:01 [DEBUG] provider: "}) {
        const auto key = [&](const QByteArray &a, const QByteArray &b, const QByteArray &c) {
            return QByteArrayList{pemMark("BEGIN"), a, b, c, pemMark("END")}.join(separator);
        };
        QCOMPARE(masked(key(fake("MI", 62), fake("+/", 62), "c2Vj==")), key("REDACTED-1", "REDACTED-1", "REDACTED-1"));
    }
    QCOMPARE(masked("| " + fake("+/", 62) + "\n| next"), "| REDACTED-1\n| next");
    const QByteArray certificate = "-----BEGIN CERTIFICATE-----\n" + fake("MI", 62) + "\n-----END CERTIFICATE-----";
    QCOMPARE(masked(certificate), certificate);
}

void RedactorTest::masksAKnownSecretInEverySpelling()
{
    QCOMPARE(masked("a/b c9!x, a%2Fb%20c9%21x, a%2fb%20c9%21x, a%2Fb+c9%21x", R"(password = "a/b c9!x")"),
             "REDACTED-1, REDACTED-1, REDACTED-1, REDACTED-1");
    QCOMPARE(masked("bad value p@ss9word", "https://me:p%40ss9word@host"), "bad value REDACTED-1");
    QCOMPARE(masked(QByteArray("sword fish&").toBase64(), "https://a:sword+fish%26@b"), "REDACTED-1");
    QCOMPARE(masked("as c3dvcmRmaXNo", "password=swordfish"), "as REDACTED-1");
    QCOMPARE(masked("bad swordfish", "Authorization: Basic " + QByteArray("ann:swordfish").toBase64()),
             "bad REDACTED-1");
    QCOMPARE(masked(R"(a&amp;b9cde a\u0026b9cde)", R"(password = "a&b9cde")"), "REDACTED-1 REDACTED-1");
    QCOMPARE(masked("AK" + fake("IA", 16).toUpper() + "," + fake("/", 39)), "REDACTED-1,REDACTED-2");
    QCOMPARE(masked("value " + fake("", 12) + "…", "token=" + fake("", 30)), "value REDACTED-1…");
}

void RedactorTest::numbersEachSecretOnce()
{
    QCOMPARE(masked("token=abc1234 token=abc1234x9 abc1234z abc1234x9"),
             "token=REDACTED-1 token=REDACTED-2 REDACTED-1z REDACTED-2");
}

void RedactorTest::keepsNamesThatHoldAPlainPassword()
{
    QCOMPARE(masked("aws_db_instance.postgres refused postgres", R"(password = "postgres")"),
             "aws_db_instance.postgres refused REDACTED-1");
    QCOMPARE(masked("terraform apply -var password=terraform"), "terraform apply -var password=REDACTED-1");
}

void RedactorTest::hidesUserNames()
{
    QCOMPARE(withoutUserNames(R"(/home/ann/a "/Users/bo" C:\Users\Cy Dee\b /mnt/c/Users/ed/c)"),
             R"(~/a "~" ~\b /mnt/c/Users/USER/c)");
    QCOMPARE(withoutUserNames(R"(a\n/home/ann/b)"), R"(a\n~/b)");
    const std::string others = "modules/home/main.tf https://example.com/Users/42";
    QCOMPARE(withoutUserNames(others), others);
    QCOMPARE(commandWithoutUserNames("ls /home/ann/a '/home/ann/b c' -chdir=/home/ann"),
             R"(ls ~/a ''"$HOME"'/b c' -chdir="$HOME")");
}

void RedactorTest::masksWhatAPlanMarksSensitive()
{
    const QByteArray plan = R"({"format_version":"1.2","variables":{"pin":{"value":§},"zone":{"value":"west"}},)"
                            R"("resource_changes":[{"change":{"after":{"env":[{"a":"open","b":"¶"}],"id":"x"},)"
                            R"("after_sensitive":{"env":[{"b":true}]}}}],)"
                            R"("configuration":{"root_module":{"variables":{"pin":{"sensitive":true},"zone":{}}}}})";
    const auto filled = [&](const QByteArray &pin, const QByteArray &word) {
        return QByteArray(plan).replace("§", pin).replace("¶", word);
    };
    QCOMPARE(masked(filled("907", "plain words")), filled("REDACTED-1", "REDACTED-2"));

    const QByteArray state =
        R"({"version":4,"terraform_version":"1.9.2","resources":[{"instances":[{"attributes":)"
        R"({"id":"a","result":"§"},"sensitive_attributes":[[{"type":"get_attr","value":"result"}]]}]}]})";
    QCOMPARE(masked(QByteArray(state).replace("§", "plum")), QByteArray(state).replace("§", "REDACTED-1"));

    // Indented, with more than a block between the value and its mark.
    const QByteArray indented = "{\n \"format_version\": \"1.2\",\n \"after\": {\"a\": \"§\"},\n"
                                + QByteArray(" \"other\": 1,\n").repeated(50'000) + " \"after_sensitive\": true\n}\n";
    QVERIFY(redactedLog(QByteArray(indented).replace("§", "ab")) == QByteArray(indented).replace("§", "REDACTED-1"));
}

void RedactorTest::masksIdentitiesForThePublic_data()
{
    QTest::addColumn<QByteArray>("expected");
    const auto row = [](const char *text, const char *expected = nullptr) {
        QTest::newRow(text) << QByteArray(expected ? expected : text);
    };
    row("arn:aws:iam::111122223333:role/a in logs-111122223333", "arn:aws:iam::ACCOUNT-1:role/a in logs-ACCOUNT-1");
    row("/subscriptions/5f0c2a9e-1d34-4b7a-9c55-0e8f6a7b1c2d/resourceGroups",
        "/subscriptions/ACCOUNT-1/resourceGroups");
    row("shop-prod-7 has no projects/shop-prod-7/zones", "ACCOUNT-1 has no projects/ACCOUNT-1/zones");
    row("user:ann.lee+ci@example.com, ann%40example.org.", "user:EMAIL-1, EMAIL-2.");
    row("  Who:       ann@laptop", "  Who:       EMAIL-1");
    row("dial tcp 10.1.2.3:443 from [2001:db8::7]:80 in 10.1.0.0/16", "dial tcp IP-1:443 from [IP-2]:80 in IP-3/16");
    row("Get https://vault:8200/v1: lookup db.corp.example.com", "Get https://HOST-1:8200/v1: lookup HOST-2");
    row("shop.s3.amazonaws.com git@git.example.org:a/b", "HOST-1 git@HOST-2:a/b");
    row("registry.terraform.io/hashicorp/aws https://sts.eu-west-1.amazonaws.com/ 127.0.0.1:80 0.0.0.0/0");
    row(R"(module.app.aws_instance.dev local.app module.a["b"].net main.tf v1.2.3.4 12:30:45 AWS::EC2::VPC)");
    row("type=api_object tf_req_id=5f0c2a9e-1d34-4b7a-9c55-0e8f6a7b1c2d root.provider.aws http://main.tf Host: Omit:1");
    row("RequestID: 5f0c2a9e-1d34-4b7a-9c55-012345678901 x-ms-client-request-id: 5f0c2a9e-1d34-4b7a-9c55-0e8f6a7b1c2d");
}

void RedactorTest::masksIdentitiesForThePublic()
{
    QFETCH(const QByteArray, expected);
    QCOMPARE(maskedForPublic(QTest::currentDataTag()), expected);
    QCOMPARE(masked(QTest::currentDataTag()), QTest::currentDataTag());
}

void RedactorTest::masksAWholeLogBackwardsToo()
{
    const QByteArray filler = QByteArray("nothing \xff to see\r\n").repeated(80'000);
    QVERIFY(redactedLog("refused plum7tree42\n" + filler + "/home/ann/x token=plum7tree42")
            == "refused REDACTED-1\n" + filler + "~/x token=REDACTED-1");
}

void RedactorTest::masksAcrossBlocksAndInHugeLines()
{
    // Keys fill more than a block, and each shift has a block end at another of their lines.
    const auto keys = [](const QByteArray &wide, const QByteArray &last) {
        QByteArray all;
        for (int i = 0; i < 2200; ++i) {
            all += QByteArrayList{pemMark("BEGIN"), wide, last + QByteArray::number(1000 + i), pemMark("END"), ""}.join(
                '\n');
        }
        return all;
    };
    for (const int shift : {0, 35, 70, 105}) {
        const QByteArray result = redactedLog(QByteArray(shift, '\n') + keys(fake("MI", 62), "c2Vj"));
        QVERIFY(!result.contains("c2Vj") && !result.contains("Zq7L"));
        QCOMPARE(result.count('\n'), shift + 4 * 2200);
    }
    const QByteArray huge = QByteArray("a b ").repeated(maxLineBytes / 4 + 10);
    QVERIFY(redactedLog(huge + "token=plum7tree42\nend\n") == huge + "token=REDACTED-1\nend\n");
}

void RedactorTest::stopsWhenTheOutputFails()
{
    Redactor redactor;
    int calls = 0;
    const Sink full = [&](std::string_view) -> Result<void> {
        ++calls;
        return fail(QStringLiteral("full"));
    };
    const auto log = Bytes::inMemory(QByteArray("a line\n").repeated(100'000));
    QCOMPARE(redactLog(redactor, *log, full, {}).error().message, u"full");
    QCOMPARE(calls, 1);
    QVERIFY(redactLog(redactor, *log, full, {.cancelled = [] { return true; }}).error().cancelled);
}

void RedactorTest::warnsOfLiveCredentialsOnly()
{
    const auto findingsFor = [](const QByteArray &lines) {
        return test::analyzeText(
                   (lines + "\nApply complete! Resources: 0 added, 0 changed, 0 destroyed.\n").toStdString())
            .findings;
    };
    const std::vector<Finding> findings =
        findingsFor("a\nX-Api-Key: " + fake("", 24) + "\nagain " + fake("token=", 24));
    QCOMPARE(findings.size(), 1);
    QCOMPARE(findings[0].rule, "exposed-credentials");
    QCOMPARE(findings[0].severity, Severity::Warning);
    QCOMPARE(findings[0].evidence.size(), 1);
    QCOMPARE(findings[0].evidence[0].first.value(), 2);
    QVERIFY(findings[0].advice.explanation.contains("X-Api-Key"));

    for (const QByteArray &harmless :
         {QByteArray("password = \"changeme123\""), fake("ClientToken=", 24), fake("Signature=", 64),
          fake("token=xxxx", 24), "AK" + fake("IA", 16).toUpper()}) {
        QVERIFY2(findingsFor(harmless).empty(), harmless.constData());
    }
}

void RedactorTest::samplesALargeLogFromEndToEnd()
{
    constexpr int lines = 60'000;
    const QByteArray filler =
        QByteArray("2030-01-01T00:00:00.000Z [TRACE] vertex \"a.b\": visit complete\n").repeated(lines);
    const Analysis analysis =
        test::analyzeText((fake("token=A", 24) + '\n' + filler + fake("token=B", 24)).toStdString());
    const std::vector<LiveCredential> found = findLiveCredentials(*analysis.inputs.front());
    QCOMPARE(found.size(), 2);
    QCOMPARE(found[0].line.value(), 1);
    QCOMPARE(found[1].line.value(), lines + 2);
}

void RedactorTest::plantedSecretsNeverSurvive()
{
    const std::vector<QByteArray> forms{"password=§",
                                        "Authorization: Bearer §",
                                        "api_key: §",
                                        R"(db_password = "§")",
                                        R"({"clientSecret":"§"})",
                                        "<Password>§</Password>",
                                        "https://ann:§@example.com/",
                                        "-var 'token=§'",
                                        "Cookie: a=§; b=c",
                                        "a=1&refresh_token=§&b=2"};
    QVERIFY(rc::check([&](const std::string &before, const std::string &between, const std::string &after) {
        const QByteArray secret = QByteArray::fromStdString(
            "k9" + *rc::gen::container<std::string>(14, rc::gen::elementOf(std::string("abcXYZ0189_-+!*"))) + 'z');
        QByteArray planted = QByteArray(*rc::gen::elementOf(forms)).replace("§", secret);
        for (int depth = *rc::gen::inRange(0, 3); depth > 0; --depth) {
            planted = "msg=\"" + planted.replace('\\', R"(\\)").replace('"', "\\\"") + "\\n\"";
        }
        const QByteArray prefix = *rc::gen::element<QByteArray>("", "│ ", "12:00:01 [DEBUG] provider.x: ", "\x1b[31m");
        const QByteArray log = QByteArray::fromStdString(before) + secret + QByteArray::fromStdString(between) + '\n'
                               + prefix + planted + '\n' + QByteArray::fromStdString(after)
                               + secret.toPercentEncoding();
        const QByteArray result = redactedLog(log);
        RC_ASSERT(!result.contains(secret.first(8)) && !result.contains(secret.last(8)));
        RC_ASSERT(!result.contains(secret.toPercentEncoding()));
        RC_ASSERT(result.count('\n') == log.count('\n'));
    }));
}

void RedactorTest::textWithoutSecretsIsUntouched()
{
    // Any arrangement of these may be taken for a secret, but must neither crash nor lose a line.
    const std::vector<std::string> pieces{"password",
                                          "key",
                                          "-var",
                                          " -p",
                                          " -u",
                                          "mysql",
                                          "Bearer",
                                          "cookie",
                                          "=",
                                          ": ",
                                          " ",
                                          "\n",
                                          "\"",
                                          "\\",
                                          "'",
                                          "<",
                                          ">",
                                          "<<EOT",
                                          "|",
                                          "%22",
                                          "%",
                                          "\x1b[",
                                          "0m",
                                          "{",
                                          "}",
                                          "[",
                                          ",",
                                          "://",
                                          "@",
                                          "a9",
                                          ".",
                                          "::",
                                          R"("sensitive":true)",
                                          R"({"format_version":)",
                                          R"("value":)",
                                          pemMark("BEGIN").toStdString(),
                                          pemMark("END").toStdString(),
                                          fake("", 64).toStdString(),
                                          "/home/"};
    QVERIFY(rc::check([&] {
        const std::string text =
            text::join(*rc::gen::container<std::vector<std::string>>(rc::gen::elementOf(pieces)), "");
        Redactor redactor(Masking::Public);
        const std::string result = redactor.mask(text);
        RC_ASSERT(std::ranges::count(result, '\n') == std::ranges::count(text, '\n'));
        RC_ASSERT(!redactor.known().empty() || result == text);
    }));
}

QTEST_GUILESS_MAIN(RedactorTest)
#include "tst_redactor.moc"
