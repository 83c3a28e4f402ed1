#compdef faultline-cli

local command=$words[2]
local -a specs

if ((CURRENT == 2)); then
    specs=(
        'analyze:diagnose logs and module folders'
        'fix:show or apply the fixes for a module folder'
        'undo:take back the last fixes'
        'graph:draw the dependency graph'
        'redact:copy a log with its secrets masked'
        'rules:list, show or check rules'
        '--help:show the commands'
        '--version:show the version'
    )
    _describe command specs
    return
fi

[[ $command == (analyze|fix|undo|graph|redact|rules) ]] && specs+=('(- *)'{-h,--help}'[show the options]')
[[ $command == (analyze|fix|graph|redact) ]] && specs+=('(-o --output)'{-o+,--output=}'[write to this file]:file:_files')
[[ $command == (analyze|fix|graph|rules) ]] && specs+=('*--rules=[also load the rules in this folder]:folder:_directories')
[[ $command == (analyze|fix|graph) ]] && specs+=('--terraform-version=[check modules against this version]:version: ')
[[ $command == (analyze|fix|graph) ]] && specs+=('--no-redact[do not mask secrets]' '*:log or module folder:_files')
[[ $command == (analyze|fix|rules) ]] && specs+=('--color=[when to colour the text]:when:(auto always never)')
[[ $command == (analyze|redact) ]] && specs+=('--public[also mask account ids, addresses and host names]')
[[ $command == analyze ]] && specs+=('--format=[form of the output]:format:(text json markdown sarif html)')
[[ $command == fix ]] && specs+=('--review[add the fixes that need a look]' '--write[apply the fixes]')
[[ $command == fix ]] && specs+=('--upstream=[print the patch for this outside module]:folder:_directories')
[[ $command == undo ]] && specs+=(':module folder:_directories')
[[ $command == graph ]] && specs+=('--format=[form of the output]:format:(dot svg json)')
[[ $command == graph ]] && specs+=('--run=[the run to show, counted from 1]:number: ')
[[ $command == graph ]] && specs+=('--focus[show only the failure and its neighbours]')
[[ $command == graph ]] && specs+=('--bookkeeping[also show variables, outputs and providers]')
[[ $command == redact ]] && specs+=(':log:_files')
[[ $command == rules ]] && specs+=('--format=[form of the output]:format:(text json)')
[[ $command == rules ]] && specs+=('--check[run the examples of the rules]' '::rule id: ')

shift words
((CURRENT--))
_arguments -S $specs
