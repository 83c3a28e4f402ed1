#include "check/Inspection.h"

namespace faultline::check {

Fault &Inspection::report(Check check, const Declaration *declaration, const Place &place, std::string_view subject)
{
    if (isFull()) {
        faults.pop_back();
    }
    return faults.emplace_back(Fault{check, place, &module, declaration, std::string(subject)});
}

Fault &Inspection::reportValue(Check check, const Declaration &declaration, const Place &place,
                               std::string_view subject)
{
    Fault &fault = report(check, &declaration, place, subject);
    if (!isFull()) {
        fault.trail = trailOf(declaration, place);
    }
    return fault;
}

Fault &Inspection::reportMismatch(Check check, const Declaration &declaration, const Place &place,
                                  std::string_view subject, const Mismatch &mismatch)
{
    return reportValue(check, declaration, place, subject)
        .with("expected", mismatch.expected.typeName())
        .with("found", mismatch.found.typeName())
        .with("part", mismatch.path)
        .with("attribute", mismatch.missingAttribute);
}

void Inspection::reportSyntax(const SourceFile &file, const SyntaxFault &fault)
{
    static_assert(static_cast<int>(Check::NotRead) == static_cast<int>(SyntaxFault::Kind::NotRead));
    const Place place{&file, fault.range};
    Fault &reported = report(static_cast<Check>(fault.kind), nullptr, place,
                             place.text().substr(0, place.text().find_first_of("\r\n")));
    reported.with("expected", fault.expected);
    if (fault.related) {
        reported.trail.push_back({&file, *fault.related});
    }
}

void checkSyntax(Inspection &inspection)
{
    for (const auto &file : inspection.module.files) {
        for (const SyntaxFault &fault : file->faults()) {
            inspection.reportSyntax(*file, fault);
        }
    }
    for (const auto &file : inspection.module.valueFiles) {
        // Up to 0.11 these have no interpolations, so `${` is just text.
        if (!inspection.isLegacy() || !file->text().contains("${")) {
            for (const SyntaxFault &fault : file->faults()) {
                inspection.reportSyntax(*file, fault);
            }
        }
    }
}

} // namespace faultline::check
