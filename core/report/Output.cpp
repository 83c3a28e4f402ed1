#include "report/Output.h"

#include <QCoreApplication>
#include <QDir>
#include <QSaveFile>

#include <filesystem>

namespace faultline {
namespace {

class Output
{
    Q_DECLARE_TR_FUNCTIONS(Output)

public:
    static std::unexpected<Failure> unwritable(const QFileDevice &file)
    {
        return fail(tr("%1 can't be written: %2.").arg(QDir::toNativeSeparators(file.fileName()), file.errorString()));
    }

    static Result<void> fill(QFileDevice &file, const std::function<Result<void>(const Sink &)> &produce)
    {
        if (!file.open(QIODevice::WriteOnly)) {
            return unwritable(file);
        }
        return produce([&file](std::string_view bytes) {
            const bool written = file.write(bytes.data(), std::ssize(bytes)) == std::ssize(bytes) && file.flush();
            return written ? Result<void>() : unwritable(file);
        });
    }
};

} // namespace

InputPaths InputPaths::of(const Analysis &analysis)
{
    InputPaths paths{.folders = analysis.moduleFolders};
    std::ranges::transform(analysis.inputs, std::back_inserter(paths.files), &LogText::path);
    return paths;
}

bool InputPaths::holds(const QString &path) const
{
    const QFileInfo target(path);
    const auto isTarget = [&](const QString &file) {
        const QFileInfo source(file.isEmpty() ? QStringLiteral("/dev/stdin") : file);
        std::error_code missing;
        return std::filesystem::equivalent(source.filesystemFilePath(), target.filesystemFilePath(), missing);
    };
    const auto holdsTarget = [&](const QString &folder) {
        const QString file = target.canonicalFilePath();
        return file.startsWith(QDir(folder).canonicalPath() + u'/')
               && QDir::match(QStringLiteral("*.tf *.tf.json *.tofu *.tofu.json *.tfvars *.tfvars.json *.tfstate *.hcl "
                                             "*.tftpl *.tpl"),
                              QFileInfo(file).fileName());
    };
    return target.isFile() && (std::ranges::any_of(files, isTarget) || std::ranges::any_of(folders, holdsTarget));
}

Result<void> writeOutput(const InputPaths &inputs, const QString &path,
                         const std::function<Result<void>(const Sink &)> &produce)
{
    if (inputs.holds(path)) {
        return fail(Output::tr("%1 is one of the inputs. Choose another name.").arg(QDir::toNativeSeparators(path)));
    }
    if (const QFileInfo target(path); target.exists() && !target.isFile()) {
        QFile device(path); // A device or a pipe must be written to, not replaced.
        return Output::fill(device, produce);
    }
    QSaveFile file(path);
    return Output::fill(file, produce).and_then([&] {
        return file.commit() ? Result<void>() : Output::unwritable(file);
    });
}

Result<void> writeOutput(const Analysis &analysis, const QString &path, std::string_view bytes)
{
    return writeOutput(InputPaths::of(analysis), path, [bytes](const Sink &sink) { return sink(bytes); });
}

} // namespace faultline
