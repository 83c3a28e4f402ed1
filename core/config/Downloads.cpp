#include "config/Downloads.h"

#include "base/Pattern.h"
#include "base/Text.h"

#include <QCryptographicHash>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>

namespace faultline::config {
namespace {

/// Terraform records a source in its long form, whatever the configuration says.
std::string comparableSource(std::string_view source)
{
    static const Pattern noise(R"(^registry\.(?:terraform\.io|opentofu\.org)/|git::|\w+://|git@|\.git\b|[:/])");
    return text::lower(noise.replaceAll(std::string(source), ""));
}

/// The key of 0.11, `1.a#VERSION;SOURCE|b;SOURCE`, as `a.b`.
std::string callPathOf(const std::string &key)
{
    static const Pattern extras(R"(^1\.|[#;][^|]*)");
    std::string path = key.contains(";") ? extras.replaceAll(key, "") : key;
    std::ranges::replace(path, '|', '.');
    return path;
}

} // namespace

Downloads::Downloads(const FileSystem &files, std::string root)
    : m_files(files)
    , m_root(std::move(root))
    , m_exist(files.kindOf(m_root + "/.terraform/modules") == FileSystem::Kind::Directory)
{
    const std::string manifest = m_exist ? files.read(m_root + "/.terraform/modules/modules.json").value_or("") : "";
    const QJsonArray modules = QJsonDocument::fromJson(QByteArray::fromStdString(manifest))[u"Modules"].toArray();
    for (const QJsonValue module : modules) {
        const auto field = [&](QStringView name) { return module[name].toString().toStdString(); };
        m_records.emplace(callPathOf(field(u"Key")),
                          Record{field(u"Source"), field(u"Version"), field(u"Dir") + '/' + field(u"Root")});
    }
}

std::optional<std::string> Downloads::directoryFor(const std::string &path, const Declaration &call) const
{
    const std::string source(call.find("source").plainText());
    const auto [package, subdirectory] = splitSource(source);
    const VersionRange wanted = VersionRange::allowedBy(call.find("version").plainText()).value_or(VersionRange());
    std::vector<std::string> candidates;
    for (auto [it, end] = m_records.equal_range(path); it != end; ++it) {
        const Record &record = it->second;
        const std::string recorded = comparableSource(record.source);
        if (wanted.intersected(VersionRange::parse(record.version).value_or(VersionRange())).isEmpty()) {
            continue;
        }
        if (recorded == comparableSource(source) || recorded == comparableSource(package)) {
            const std::string directory = joinPath(".", record.directory);
            candidates.push_back(directory.ends_with(subdirectory) ? directory : joinPath(directory, subdirectory));
        }
    }
    // Before 0.11 the directory's name is the only record.
    for (const std::string_view start : {"root.", "0.root."}) {
        const std::string key = std::string(start).append(path).append("-").append(source);
        const QByteArray name = QCryptographicHash::hash(QByteArrayView(key), QCryptographicHash::Md5).toHex();
        candidates.push_back(joinPath(".terraform/modules/" + name.toStdString(), subdirectory));
    }
    for (const std::string &candidate : candidates) {
        if (std::string directory = joinPath(m_root, candidate);
            m_files.kindOf(directory) == FileSystem::Kind::Directory) {
            return directory;
        }
    }
    return std::nullopt;
}

std::pair<std::string, std::string> splitSource(std::string_view source)
{
    static const Pattern parts(R"(^(.*?[^:])//([^?]*)(.*)$)");
    // GitHub's short form needs no `//`.
    static const Pattern shortForm(R"(^(github\.com/[^/?]+/[^/?]+)/+([^?]*)(.*)$)");
    const auto groups = source.starts_with("github.com/") ? shortForm.find(source) : parts.find(source);
    return groups ? std::pair(std::string((*groups)[1]).append((*groups)[3]), std::string((*groups)[2]))
                  : std::pair(std::string(source), std::string());
}

} // namespace faultline::config
