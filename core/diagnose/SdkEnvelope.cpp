#include "diagnose/SdkEnvelope.h"

#include "base/Text.h"
#include "diagnose/GuardedPattern.h"

#include <algorithm>

namespace faultline {
namespace {

struct EnvelopeForm
{
    std::string_view sdk; ///< Empty for forms that many share.
    GuardedPattern pattern;
};

/// The first form that gives a value wins, so the SDKs' own come before the general ones.
const std::vector<EnvelopeForm> &envelopeForms()
{
    static const auto forms = [] {
        std::vector<EnvelopeForm> list;
        const auto add = [&list](std::string_view sdk, std::string_view source) {
            list.push_back({sdk, GuardedPattern(source, Pattern::Case::Sensitive)});
        };
        add("aws", R"(operation error (?P<service>[\w -]+): (?P<operation>\w+),)");
        add("aws",
            R"(StatusCode: (?P<status>[1-5]\d\d), RequestID: (?P<request_id>[^, ]*),(?: HostID: [^,]*,)?(?: (?:api error )?(?P<code>[A-Z][\w.]+):)?)");
        add("aws", R"(api error (?P<code>[\w.]+):)");
        add("aws", R"(status code: (?P<status>[1-5]\d\d), request id:(?: (?P<request_id>[\w-]{8,}))?)");

        add("azure", R"((?P<service>\w+\.\w+Client)#(?P<operation>\w+):)");
        add("azure", R"(\bStatus(?:Code)?=(?P<status>[1-5]\d\d)\b)");
        add("azure", R"re(\bCode=\\?"(?P<code>[\w.]+))re");
        add("azure", R"(RESPONSE (?P<status>[1-5]\d\d):(?:.*? ERROR CODE: (?P<code>[\w.]+))?)");
        add("azure",
            R"(unexpected status (?P<status>[1-5]\d\d) (?:\([^)]*\) )?with (?:response|(?:OData )?error: (?P<code>[\w.]+):))");
        add("azure", R"re(Status: "[^"]*" Code: "(?P<code>[\w.]+)")re");
        add("azure", R"(\b(?P<code>AADSTS\d+))");

        add("google", R"(googleapi: (?:Error|got HTTP response code) (?P<status>[1-5]\d\d))");
        add("google", R"(googleapi: Error \d+: .*, (?P<code>[a-z][A-Za-z]+):? ?$)");
        add("google", R"re(googleapi: .*?(?:"reason": "|Reason: )(?P<code>\w+))re");

        add("oci", R"(^(?P<status>[45]\d\d)-(?P<code>[A-Z]\w+)\b)");
        add("oci", R"(Service error: ?(?P<code>\w+)\..*http status code: (?P<status>\d{3}))");
        add("oci", R"(Http Status Code: (?P<status>\d{3})\. Error Code: (?P<code>\w+))");
        add("oci", R"(OPC request ID: (?P<request_id>\S+))");

        add("kubernetes", R"(Error from server \((?P<code>\w+)\))");
        add("kubernetes", R"( is forbidden: )");
        add("grpc", R"(rpc error: code = (?P<code>\w+) desc)");

        add("", R"re("(?:[Cc]ode|error|[Ee]rror_?[Cc]ode|__type)\\?": ?\\?"(?P<code>[A-Za-z][\w.]+)\\?")re");
        add("", R"(<Code>(?P<code>[\w.]+)</Code>)");
        add("",
            R"((?i)(?:status(?:[ _]?code)?(?: is| was)?|http(?:/[\d.]+| error| response)?|response(?: code)?|code|error|returned|answered|got|received))"
            R"([ :='"(\[\\]{1,5}(?P<status>[45]\d\d)\b)");
        add("", R"((?:https?://\S+ |\]\[)(?P<status>[45]\d\d)\b)");
        add("",
            R"(\b(?P<status>[45]\d\d):? \(?(?:Bad Request|Unauthorized|Payment Required|Forbidden|Not Found|Method Not Allowed|Conflict|)"
            R"(Unprocessable|Too Many Requests|Internal Server Error|Bad Gateway|Service (?:Temporarily )?Unavailable|Gateway Time))");
        add("", R"((?i)request[ _-]?id"?[:=] ?"?(?P<request_id>[\w-]{8,}))");
        return list;
    }();
    return forms;
}

std::string_view sdkOf(std::string_view provider)
{
    static constexpr auto sdks =
        std::to_array<std::pair<std::string_view, std::string_view>>({{"aws", "aws"},
                                                                      {"awscc", "aws"},
                                                                      {"azurerm", "azure"},
                                                                      {"azuread", "azure"},
                                                                      {"azapi", "azure"},
                                                                      {"google", "google"},
                                                                      {"google-beta", "google"},
                                                                      {"kubernetes", "kubernetes"},
                                                                      {"kubectl", "kubernetes"},
                                                                      {"helm", "kubernetes"},
                                                                      {"oci", "oci"}});
    const auto *const found = std::ranges::find(sdks, provider, [](const auto &entry) { return entry.first; });
    return found == sdks.end() ? std::string_view() : found->second;
}

} // namespace

std::map<std::string, std::string> readSdkEnvelope(std::string message, std::string_view provider)
{
    const Haystack haystack(std::move(message));
    std::map<std::string, std::string> values;
    for (const EnvelopeForm &form : envelopeForms()) {
        if (form.pattern.capture(haystack, values) && !form.sdk.empty()) {
            values.try_emplace("sdk", form.sdk);
        }
    }
    if (const std::string_view sdk = sdkOf(provider); !sdk.empty()) {
        values.try_emplace("sdk", sdk);
    }
    // The first AWS SDK marks a code only by its form and place, and so do others whose codes are LIKE_THIS.
    static const GuardedPattern bareCode(
        R"((?:^|: |\* )(?P<code>(?:[A-Z]+[a-z0-9]+){2,}[A-Z]*(?:\.[A-Z]\w+)*|[A-Z]\w+(?:\.[A-Z]\w+)+|Throttling|Forbidden|Unauthorized|Unsupported|Blocked|[A-Z]{3,}(?:_[A-Z]+)+):+ )",
        Pattern::Case::Sensitive);
    if (!values.contains("code") && bareCode.capture(haystack, values) && provider.empty()
        && !values.at("code").contains("_")) {
        values.try_emplace("sdk", "aws");
    }
    return values;
}

} // namespace faultline
