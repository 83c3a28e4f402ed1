# Completes faultline-cli in fish.

function __faultline_cli_is
    set -l words (commandline -opc)
    contains -- "$words[2]" $argv
end

complete -c faultline-cli -n __fish_use_subcommand -f -a analyze -d 'Diagnose logs and module folders'
complete -c faultline-cli -n __fish_use_subcommand -f -a fix -d 'Show or apply the fixes for a module folder'
complete -c faultline-cli -n __fish_use_subcommand -f -a undo -d 'Take back the last fixes'
complete -c faultline-cli -n __fish_use_subcommand -f -a graph -d 'Draw the dependency graph'
complete -c faultline-cli -n __fish_use_subcommand -f -a redact -d 'Copy a log with its secrets masked'
complete -c faultline-cli -n __fish_use_subcommand -f -a rules -d 'List, show or check rules'
complete -c faultline-cli -n __fish_use_subcommand -l version -d 'Show the version'
complete -c faultline-cli -n __fish_use_subcommand -l help -d 'Show the commands'

complete -c faultline-cli -n '__faultline_cli_is analyze fix undo graph redact rules' -s h -l help -d 'Show the options'
complete -c faultline-cli -n '__faultline_cli_is analyze fix graph redact' -s o -l output -r -d 'Write to this file'
complete -c faultline-cli -n '__faultline_cli_is analyze fix graph rules' -l rules -xa '(__fish_complete_directories)' -d 'Also load the rules in this folder'
complete -c faultline-cli -n '__faultline_cli_is analyze fix graph' -l terraform-version -x -d 'Check modules against this version'
complete -c faultline-cli -n '__faultline_cli_is analyze fix graph' -l no-redact -d 'Do not mask secrets'
complete -c faultline-cli -n '__faultline_cli_is analyze fix rules' -l color -xa 'auto always never' -d 'When to colour the text'
complete -c faultline-cli -n '__faultline_cli_is analyze redact' -l public -d 'Also mask account ids, addresses and host names'
complete -c faultline-cli -n '__faultline_cli_is analyze' -l format -xa 'text json markdown sarif html' -d 'Form of the output'
complete -c faultline-cli -n '__faultline_cli_is fix' -l review -d 'Add the fixes that need a look'
complete -c faultline-cli -n '__faultline_cli_is fix' -l write -d 'Apply the fixes'
complete -c faultline-cli -n '__faultline_cli_is fix' -l upstream -xa '(__fish_complete_directories)' -d 'Print the patch for this outside module'
complete -c faultline-cli -n '__faultline_cli_is undo' -xa '(__fish_complete_directories)'
complete -c faultline-cli -n '__faultline_cli_is graph' -l format -xa 'dot svg json' -d 'Form of the output'
complete -c faultline-cli -n '__faultline_cli_is graph' -l run -x -d 'The run to show, counted from 1'
complete -c faultline-cli -n '__faultline_cli_is graph' -l focus -d 'Show only the failure and its neighbours'
complete -c faultline-cli -n '__faultline_cli_is graph' -l bookkeeping -d 'Also show variables, outputs and providers'
complete -c faultline-cli -n '__faultline_cli_is rules' -l format -xa 'text json' -d 'Form of the output'
complete -c faultline-cli -n '__faultline_cli_is rules' -f -l check -d 'Run the examples of the rules'
