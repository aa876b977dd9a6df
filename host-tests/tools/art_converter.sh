#!/bin/sh
# art_converter.sh TOOL
# The art converter writes the right bytes, and reports each mistake with its line.
set -eu

tool=$1
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
palette='palette yellow black grey orange white'

fail() {
    echo "art converter: $1" >&2
    exit 1
}

eight_rows() {
    printf '%s\n' "$1" "$1" "$1" "$1" "$1" "$1" "$1" "$1"
}

# converts FORM EXPECTED LINE...
converts() {
    form=$1 expected=$2
    shift 2
    printf '%s\n' "$palette" "$@" > "$work/a.art"
    "$tool" "$form" "$work/a.art" | grep -qxF "$expected" || fail "no line \"$expected\" from: $*"
}

# refuses EXPECTED LINE...
refuses() {
    expected=$1
    shift
    printf '%s\n' "$palette" "$@" > "$work/a.art"
    if "$tool" c64 "$work/a.art" > /dev/null 2> "$work/error"; then
        fail "accepted: $*"
    fi
    grep -qF "a.art:$expected" "$work/error" || fail "wanted \"$expected\": $(cat "$work/error")"
}

converts c64 '128,128,128,128,128,128,128,128,' 'tiles a' "$(eight_rows '#.......')"
converts c64 '75,75,75,75,75,75,75,75,' 'tiles a multicolour' "$(eight_rows '##::++..')"
converts c64 '127,127,127,127,127,127,127,127,' 'tiles a mixed' "$(eight_rows ':.......')"
converts c64 '1,1,1,1,1,1,1,1,' 'part a' "$(eight_rows '#.......')" \
    'tiles b' 'turned a 0 0'
converts c64 '0,1,0,' 'picture a' "$(eight_rows '######## ........ ########')"
converts header '#define PICTURE_A_WIDTH 2' 'picture a' "$(eight_rows '######## ........')"

# As Notepad saves it.
"$tool" c64 "$work/a.art" > "$work/clean.c"
{ printf '\357\273\277'; awk '{ printf "%s\r\n", $0 }' "$work/a.art"; } > "$work/notepad.art"
"$tool" c64 "$work/notepad.art" | cmp -s - "$work/clean.c" || fail "CRLF changes the art"

refuses '2: multicolour pixels must come in pairs' 'tiles a multicolour' "$(eight_rows '#.......')"
refuses '2: multicolour pixels must come in pairs' 'tiles a mixed' "$(eight_rows '#.....++')"
refuses '2: an ink that its mode does not have' 'tiles a' "$(eight_rows '++......')"
refuses '2: width and height must be multiples of 8' 'tiles a' '########'
refuses '4: this row is not as wide' 'tiles a' '########' '####'
refuses "3: no earlier drawing named 'b'" 'tiles a' 'stamp b 0 0'
refuses '2: no free codes' 'tiles a at 255' "$(eight_rows '######## ........')"
refuses '2: more than 24 x 21 pixels' 'sprite a' '........ ........ ........ .'
echo "art converter: passed"
