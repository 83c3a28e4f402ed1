# shellcheck shell=bash
# Completes faultline-cli in Bash. Where it offers nothing, Bash offers files.

_faultline_cli() {
    local current=$2 previous=$3 command=${COMP_WORDS[1]} words
    # Bash splits --format=json at the equals sign.
    [[ $previous == = ]] && previous=${COMP_WORDS[COMP_CWORD - 2]}

    case $command:$previous:$current in
        analyze:--format:*) words='text json markdown sarif html' ;;
        graph:--format:*) words='dot svg json' ;;
        rules:--format:*) words='text json' ;;
        analyze:--color:* | fix:--color:* | rules:--color:*) words='auto always never' ;;
        *:--terraform-version:* | *:--run:*) words= ;;
        *:--rules:* | *:--upstream:*) compopt +o default -o dirnames && return ;;
        analyze:*:-*) words='-h --help -o --output --format --terraform-version --rules --color --public --no-redact' ;;
        fix:*:-*) words='-h --help -o --output --review --write --upstream --terraform-version --rules --color --no-redact' ;;
        undo:*:-*) words='-h --help' ;;
        graph:*:-*) words='-h --help -o --output --format --run --focus --bookkeeping --terraform-version --rules --no-redact' ;;
        redact:*:-*) words='-h --help -o --output --public' ;;
        rules:*:-*) words='-h --help --check --format --rules --color' ;;
    esac
    ((COMP_CWORD == 1)) && words='analyze fix undo graph redact rules --help --version'

    if [[ ${words+set} ]]; then
        compopt +o default
        mapfile -t COMPREPLY < <(compgen -W "$words" -- "$current")
    elif [[ $command == undo ]]; then
        compopt +o default -o dirnames
    fi
}

complete -o default -F _faultline_cli faultline-cli
