#!/bin/sh
# same-on-both.sh NAME [ARGUMENTS]: a program must print the same natively and in sim65.
set -eu
name=$1
shift
out=$(mktemp)
trap 'rm -f "$out" "$out".*' EXIT
"build/tests/$name" "$@" >"$out.native"
sim65 "build/sim65/$name" "$@" >"$out.6502"
[ -s "$out.native" ]
diff "$out.native" "$out.6502" >"$out.diff" || {
    echo "$name $*: the 6502 differs from the PC"
    head -n 3 "$out.diff"
    exit 1
}
echo "PASSED: $name $*: $(wc -l <"$out.native") lines, the same on the PC and the 6502"
