#!/bin/sh
# perft.sh [long]: the published leaf counts, natively and on the 6502. "long" adds the largest.
set -eu
most_native=1000000 most_6502=1000
[ $# -eq 0 ] || most_native=100000000 most_6502=30000

agree() {
    [ "$2" = "$leaves" ] || {
        echo "$sfen at depth $depth: $2 $1, not $leaves"
        exit 1
    }
    echo "PASSED: $leaves leaves $1"
}

while IFS='|' read -r sfen counts; do
    depth=0
    for leaves in $counts; do
        depth=$((depth + 1))
        if [ "$leaves" -le $most_native ]; then
            agree natively "$(echo "$sfen" | build/corridor-shogi perft $depth -)"
        fi
        if [ "$leaves" -le $most_6502 ] && [ $depth -le 2 ]; then
            agree "on the 6502" "$(sim65 build/sim65/shogi-probe perft "$sfen" $depth)"
        fi
    done
done <<'END'
lnsgkgsnl/1r5b1/ppppppppp/9/9/9/PPPPPPPPP/1B5R1/LNSGKGSNL b - 1|30 900 25470 719731 19861490
l6nl/5+P1gk/2np1S3/p1p4Pp/3P2Sp1/1PPb2P1P/P5GS1/R8/LN4bKL w GR5pnsg 1|207 28684 4809015
R8/2K1S1SSk/4B4/9/9/9/9/9/1L1L1L3 b RBGSNLP3g3n17p 1|593 105677 53393368
kn7/9/1G7/9/9/9/9/9/9 b P 1|76
END
