#include "model/Diagnostic.h"

namespace faultline {

std::string Diagnostic::message() const
{
    return detail.empty() ? summary : summary + "\n\n" + detail;
}

bool Diagnostic::isAbout(std::string_view resource) const
{
    return address && (address->text() == resource || address->withoutKeys() == resource);
}

} // namespace faultline
