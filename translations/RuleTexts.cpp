// Usage: faultline_rule_texts LIST OUTPUT
// Writes the prose of the built-in rules whose ids are in the file LIST as C++, for lupdate to read.

#include "diagnose/Catalogue.h"
#include "rules/RuleFile.h"

#include <fstream>
#include <iostream>
#include <span>

int main(int argc, char *argv[])
{
    const std::span arguments(argv, static_cast<std::size_t>(argc));
    if (arguments.size() != 3) {
        std::cerr << "Usage: faultline_rule_texts LIST OUTPUT\n";
        return 2;
    }
    const faultline::Result<faultline::Catalogue> catalogue = faultline::Catalogue::load();
    if (!catalogue) {
        std::cerr << catalogue.error().message.toStdString() << '\n';
        return 1;
    }
    std::ifstream ids(arguments[1]);
    std::ofstream out(arguments[2]);
    for (std::string id; ids >> id;) {
        const faultline::Rule *rule = catalogue->find(id);
        if (!rule) {
            std::cerr << arguments[1] << ": there is no rule " << id << '\n';
            return 1;
        }
        faultline::Advice advice = rule->templates;
        for (const std::string *text : faultline::proseOf(advice)) {
            out << "QT_TRANSLATE_NOOP(\"" << id << "\", R\"rule(" << *text << ")rule\");\n";
        }
    }
    return ids.eof() && out.flush() ? 0 : 1;
}
