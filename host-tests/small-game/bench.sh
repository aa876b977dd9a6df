#!/bin/sh
# bench.sh animal-shogi|line
# Times a small game's opponent from sim65's cycle counts: on a sample of positions, and on those
# where the top level does the most work.
set -eu

# What the processor gets each second on a PAL C64 with the screen on and the game's interrupt.
CYCLES_PER_SECOND=${CYCLES_PER_SECOND:-900000}
POSITIONS=${POSITIONS:-20000}
game=$1
list=build/sim65/$game-positions.txt

cycles() {
    sim65 -c "build/sim65/$game-probe" "$@" | sed -n 's/ cycles$//p'
}

# report LABEL LEVEL REPEATS, with lines of WORK SEED POSITION on standard input.
report() {
    while read -r _ seed position; do
        echo $(($(cycles "$2" "$3" "$seed" "$position") - $(cycles 0 "$3" "$seed" "$position")))
    done | awk -v label="$name $1" -v rate="$CYCLES_PER_SECOND" '
        { sum += $1; if ($1 > worst) worst = $1 }
        END { printf "%s: mean %.2f s, worst %.2f s, %d cycles (%d positions)\n",
                     label, sum / NR / rate, worst / rate, worst, NR }'
}

"build/tests/$game-positions" "$POSITIONS" >"$list"
sort -rn "$list" | head -n 20 >"$list.heaviest"

if [ "$game" = line ]; then
    name="Four in a row"
    for level in 1 2; do
        head -n 100 "$list" | report "level $level" $level 0
    done
    report "level 2, the heaviest of $POSITIONS" 2 0 <"$list.heaviest"
    exit
fi

name="Animal Shogi"
for level in 1 2 3; do
    head -n 100 "$list" | report "level $level" $level 0
done
report "level 3, the heaviest of $POSITIONS" 3 0 <"$list.heaviest"
report "level 3, the heaviest, after a repetition" 3 1 <"$list.heaviest"

# The proof of five-ply wins ignores the budget. A hill-climb over positions found these its worst.
report "level 3, the longest proofs" 3 0 <<'END'
- 63231 Lb1 G* G* E* E* C* C* / La3 / 1
- 22641 La1 G* G* E* E* C* Hb1 / Lc3 / 1
- 33223 Lb2 G* G* E* C* / Lc4 E* C* / 1
END
