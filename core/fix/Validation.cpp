#include "fix/Validation.h"

#include "base/Text.h"

#include <QStandardPaths>

namespace faultline::fix {

std::optional<Validation> validationFor(const Analysis &analysis, std::size_t folder, std::string_view file,
                                        const QString &preferred)
{
    const config::ModuleTree &tree = analysis.folders.at(folder)->tree;
    const auto holder = std::ranges::find(tree.modules, config::joinPath(file, ".."), &config::Module::directory);
    if (tree.modules.empty()) {
        return std::nullopt;
    }
    const config::Module *root = holder == tree.modules.end() ? tree.roots().front() : holder->get();
    while (!root->callers.empty()) {
        root = root->callers.front()->module;
    }
    const bool tofu =
        std::ranges::contains(analysis.runs, Tool::OpenTofu, &Run::tool)
        || std::ranges::any_of(root->files, [](const auto &one) { return one->path().ends_with(".tofu"); });
    const QString terraformPath = QStandardPaths::findExecutable(QStringLiteral("terraform"));
    const QString tofuPath = QStandardPaths::findExecutable(QStringLiteral("tofu"));
    const QString found = (tofu && !tofuPath.isEmpty()) || terraformPath.isEmpty() ? tofuPath : terraformPath;
    const QString program = preferred.isEmpty() ? found : QStandardPaths::findExecutable(preferred);
    if (program.isEmpty()) {
        return std::nullopt;
    }
    // 0.11 has no `-json`, and wants every variable set unless it is told not to.
    const QString form =
        root->dialect() == config::Dialect::Hcl1 ? QStringLiteral("-check-variables=false") : QStringLiteral("-json");
    Validation validation{program,
                          {QStringLiteral("validate"), QStringLiteral("-no-color"), form},
                          QDir::cleanPath(analysis.moduleFolders.at(static_cast<qsizetype>(folder)) + u'/'
                                          + text::toQString(root->directory)),
                          QProcessEnvironment::systemEnvironment()};
    validation.environment.insert(QStringLiteral("CHECKPOINT_DISABLE"), QStringLiteral("1"));
    return validation;
}

} // namespace faultline::fix
