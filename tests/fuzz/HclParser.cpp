#include "fuzz/Targets.h"

#include "check/ModuleFolder.h"
#include "config/SoundRanges.h"

namespace faultline::fuzz {
namespace {

using config::Dialect;
using config::SourceFile;

bool liesInItsFile(const config::Place &place)
{
    return place.file && place.range.begin <= place.range.end && place.range.end <= place.file->text().size();
}

void requireSoundFaults(const check::ModuleFolder &folder)
{
    for (const check::Fault &fault : folder.faults) {
        require(liesInItsFile(fault.place) && std::ranges::all_of(fault.trail, liesInItsFile),
                "A fault and its trail lie in their files");
        require(folder.file(fault.place.file->path()), "The folder holds the file of each fault");
        const auto definition = folder.tree.definitionAt(*fault.place.file, fault.place.range.begin);
        require(!definition || liesInItsFile(*definition), "A definition lies in its file");
    }
}

} // namespace

void hclParser(std::string_view input)
{
    const std::string source(input);
    require(rangesNest(SourceFile("a.tf.json", source, Dialect::Hcl2)), "The ranges of JSON nest");
    for (const Dialect dialect : {Dialect::Hcl1, Dialect::Hcl2}) {
        require(rangesNest(SourceFile("a.tf", source, dialect)), "The ranges of a body nest");
        require(rangesNest(SourceFile("a.tpl", source, dialect, SourceFile::Form::Template)),
                "The ranges of a template nest");
    }

    const config::MemoryFiles files(input);
    config::Schemas schemas;
    if (const std::optional<std::string> json = files.read("schemas.json")) {
        schemas.addJson(QByteArray::fromStdString(*json));
    }
    const check::ModuleFolder inferred = check::checkFolder(files, {}, schemas).value();
    requireSoundFaults(inferred);

    const Dialect other = inferred.tree.version().range.dialect() == Dialect::Hcl1 ? Dialect::Hcl2 : Dialect::Hcl1;
    const config::TargetVersion stated{config::VersionRange::of(other), config::TargetVersion::Source::Stated};
    requireSoundFaults(check::checkFolder(files, {stated}, schemas).value());
}

} // namespace faultline::fuzz
