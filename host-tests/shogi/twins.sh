#!/bin/sh
# Holds the 6502's rules and solver, with their assembly, to the PC's: along random games, and on
# every fourth problem of the book.
set -eu
same=host-tests/harness/sim65/same-on-both.sh
$same shogi-probe walk 'lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b -' 400
$same shogi-probe walk 'l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w GR5pnsg' 300
$same shogi-probe walk 'R8/9/9/9/9/9/9/9/4k4 b RB4N2Lb2g2l9p' 200
sed -n 's/^\[Position "\(.*\)"\]$/\1/p' disk/shogi.book.txt | awk 'NR % 4 == 0' |
    while read -r sfen; do
        $same shogi-probe solve "$sfen" 7 >/dev/null
    done
echo "PASSED: the book's problems are solved alike on the PC and the 6502"
