#pragma once

#include <map>
#include <string>
#include <string_view>

namespace faultline {

/// Reads what an SDK wraps around an API's error: `sdk`, `service`, `operation`, `code`, `status` and
/// `request_id`, as far as @p message has them. @p provider is the provider's short name, if that is known.
std::map<std::string, std::string> readSdkEnvelope(std::string message, std::string_view provider);

} // namespace faultline
