#!/bin/sh
# Solves every puzzle of the shipped book on the shipped program in VICE, by typing the solver's
# moves. The C64 must answer with the book's defence and say that the puzzle is solved.
set -eu
disk=build/tests/puzzles.d64
mkdir -p build/tests
cp build/corridor.d64 "$disk"

# shellcheck disable=SC2046
build/c64-script --disk "$disk" --file build/corridor.prg type z settle $(awk -F '"' '
    /^\[Chapter/ { print "type {return} settle" }
    /^\[Puzzle/ { is_judged = 0 }
    /^\[Judged/ { is_judged = 1 }
    /^\[Solution/ {
        plies = split($2, moves, " ")
        if (is_judged) plies = 1
        for (ply = 1; ply <= plies; ply += 2) {
            print "type " moves[ply] "{return} settle"
            if (ply < plies) print "until " moves[ply + 1]
        }
        print "until Solved. type n settle"
    }' disk/puzzles.txt)
echo "$(grep -c '^\[Solution' disk/puzzles.txt) puzzles solved on the C64"
