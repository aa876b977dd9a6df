#!/bin/sh
# bench.sh PROBLEMS.tsv: the C64's time to find a whole solution, from sim65's cycle counts, with the
# assembly and with its C twins; and its time to answer a wrong check. The table's columns are
# source, SFEN and plies.
set -eu

# What the processor gets each second on a PAL C64 with the screen on and the game's interrupt.
CYCLES_PER_SECOND=900000

cycles() {
    sim65 -c "build/sim65/$1" solve "$2" "$3" | sed -n 's/ cycles$//p'
}

# report LABEL, with lines of PLIES SFEN on standard input.
report() {
    while read -r plies sfen; do
        start=$(cycles shogi-probe "$sfen" 0)
        echo "$plies $(($(cycles shogi-probe "$sfen" 7) - start))" \
            "$(($(cycles shogi-probe-in-c "$sfen" 7) - start))"
    done | awk -v label="$1" -v rate=$CYCLES_PER_SECOND '
        { ++count[$1]; sum[$1] += $2; in_c[$1] += $3; if ($2 > worst[$1]) worst[$1] = $2 }
        END { for (n = 1; n <= 7; n += 2) if (count[n])
            printf "Shogi, %s, %d of mate in %d: mean %d cycles, %.1f s (all in C: %.1f s), worst %.1f s\n",
                label, count[n], n, sum[n] / count[n], sum[n] / count[n] / rate,
                in_c[n] / count[n] / rate, worst[n] / rate }'
}

# Every wrong first check of each SFEN on standard input.
report_answers() {
    while read -r sfen; do
        start=$(cycles shogi-probe "$sfen" 0)
        check=1
        while said=$(sim65 -c build/sim65/shogi-probe answer "$sfen" $check | tr '\n' ' '); do
            case $said in
            mates*) ;;
            escapes*) echo "$start $said" ;;
            *) break ;;
            esac
            check=$((check + 1))
        done
    done | awk -v rate=$CYCLES_PER_SECOND '
        { spent = $3 - $1; sum += spent; if (spent > worst) worst = spent }
        END { printf "Shogi, our book, %d wrong first checks in mate in 7: mean %.1f s, worst %.1f s\n",
            NR, sum / NR / rate, worst / rate }'
}

our_book() {
    awk -F'"' '/^\[Position/ { sfen = $2 } /^\[Solution/ { print split($2, moves, " "), sfen }' \
        disk/shogi.book.txt
}

our_book | report "our book"
our_book | sed -n 's/^7 //p' | report_answers
if [ -r "$1" ]; then
    awk -F'\t' 'NR > 1 { print $3, $2 }' "$1" | report "${1##*/}"
else
    echo "SKIPPED: there is no $1"
fi
