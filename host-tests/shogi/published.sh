#!/bin/sh
# published.sh FOLDER: other people's problems, which are not in the repository.
set -eu
shogi=build/corridor-shogi
if [ ! -r "$1/problems.tsv" ]; then
    echo "SKIPPED: there is no $1"
    exit
fi

expect() {
    [ "$2" = "$3" ] || {
        echo "$1: \"$2\", not \"$3\""
        exit 1
    }
}

count=0
while IFS="$(printf '\t')" read -r source sfen plies first; do
    [ "$source" != source ] || continue
    expect "$source" "$(echo "$sfen" | $shogi solve - | awk 'NR == 1 { print NF, $1 }')" "$plies $first"
    count=$((count + 1))
done <<END
$(cat "$1/problems.tsv" "$1/futile.tsv")
END
[ $count -gt 0 ]
echo "PASSED: $count published problems are solved"

book=$($shogi import "$1/book-1954.txt" 2>/dev/null)
expect "the book of 1954" \
    "$(echo "$book" | awk -F'"' '/^\[(Puzzle|Position|Solution) / { print $2 }' | paste - - -)" \
    "$(sed 1d "$1/book-1954.tsv")"
echo "PASSED: the book of 1954 is imported"

expect "its proofs" "$(echo "$book" | $shogi prove - 2>/dev/null | sed 's/: proved: [^;]*/: proved/')" \
    "puzzle 0001: proved
puzzle 0003: proved; a piece is left in hand
puzzle 0005: a brinkmate, not a mate problem"
echo "PASSED: the book of 1954 is proved"
