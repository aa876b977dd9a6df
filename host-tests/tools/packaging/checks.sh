# shellcheck shell=sh
# What the scripts here share. They run from the top folder, and keep their files in $work.
set -eu
work=$(mktemp -d)
case=
trap '[ $? -ne 0 ] || passed; rm -rf "$work"' EXIT

fail() {
    echo "FAILED: $case: $1" >&2
    cat "$work/output" >&2
    exit 1
}

passed() { [ -z "$case" ] || echo "PASSED: ${0##*/}: $case"; }

begin() {
    passed
    case=$1
}

# exits STATUS COMMAND... keeps all that the command prints, for says and never_says.
exits() {
    wanted=$1 status=0
    shift
    "$@" > "$work/output" 2>&1 || status=$?
    [ "$status" -eq "$wanted" ] || fail "$* gave status $status"
}

says() { grep -Fq -- "$1" "$work/output" || fail "it did not say: $1"; }
never_says() { ! grep -Fq -- "$1" "$work/output" || fail "it said: $1"; }
same() { cmp -s "$1" "$2" || fail "$1 and $2 differ"; }

# stand_in NAME BODY puts a script in $work/bin.
stand_in() {
    mkdir -p "$work/bin"
    rm -f "$work/bin/$1"
    printf '#!/bin/sh\n%s\n' "$2" > "$work/bin/$1"
    chmod +x "$work/bin/$1"
}
