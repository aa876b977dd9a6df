#!/bin/sh
# Prints the engine's speeds from sim65's cycle counts, on games that it plays against itself.
# ENGINE_GAMES is the number of games at levels 1 to 7.
set -eu

# What a search gets of a PAL C64's 985,248, after the screen, the sprites, the frame interrupt and
# the progress bar: sim65's cycles for level 5 moves over VICE's seconds for the same moves.
CYCLES_PER_SECOND=889000
ENGINE_GAMES=${ENGINE_GAMES:-8 8 8 4 4 2 1}
log=build/sim65/searches.tsv

# cycles PROGRAM ARGUMENTS...
cycles() {
    program=$1
    shift
    sim65 -c "build/sim65/$program" "$@" | sed -n 's/ cycles$//p'
}

# Each line: the seed, the depth and nodes of a search, and the moves before it.
searches() {
    for seed in $(seq "$2"); do
        build/tests/games "$1" "$seed" 200 |
            awk -v seed="$seed" '{ print seed, $5, $7, before; before = before " " $1 }'
    done
}

middle_games() {
    searches 2 30 | awk 'NF - 3 == 20 || NF - 3 == 30' | cut -d ' ' -f 4-
}

# distance PROGRAM LABEL
distance() {
    middle_games | while read -r moves; do
        echo "$(($(cycles "$1" distance 5 0 "$moves") - $(cycles "$1" nothing 0 0 "$moves")))" \
            "$(sim65 "build/sim65/$1" nothing 0 0 "$moves" | tr -d '\r')"
    done | awk -v label="$2" '
        { cycles += $1 / 10; steps += ($2 + $3) / 2 }
        END { printf "distance, %s: %.0f cycles (%d positions, mean distance %.1f)\n",
                     label, cycles / NR, NR, steps / NR }'
}

distance probe assembly
distance probe-c "C twin"

# A wall's price is what two more add to an evaluation: summing one for both pawns, and undoing that.
middle_games | while read -r moves; do
    for kind in glance evaluate wall; do
        printf '%s ' $(($(cycles probe $kind 10 0 "$moves") - $(cycles probe $kind 0 0 "$moves")))
    done
    echo
done | awk '
    { tables += $1 / 10; network += ($2 - $1) / 10; wall += ($3 - $2) / 10 }
    END { printf "tables: %.0f cycles an evaluation\n", tables / NR
          printf "network: %.0f cycles an evaluation, and %.0f for a wall that joins its sums\n",
                 network / NR, wall / NR }'

# With no walls on the other side the race solver would run, and it makes no nodes.
middle_games | while read -r moves; do
    echo "$(sim65 -c build/sim65/probe search 3 1 "$moves" | xargs)" \
        "$(cycles probe nothing 3 1 "$moves")"
done | awk -v rate="$CYCLES_PER_SECOND" '
    $4 > 0 { nodes += $3; cycles += $5 - $7 }
    END { printf "nodes/s: %.0f\n", nodes * rate / cycles }'

# The most work that annealing found for the race solver, which no budget stops.
maze='a1c1b2a3d3g3c4c5f5a6d6c7a8d8f8h8 / d2c3d4d7 / g7 g6 / 0 0 / 1'
echo $(($(cycles probe search 3 1 "$maze") - $(cycles probe nothing 3 1 "$maze"))) |
    awk -v rate="$CYCLES_PER_SECOND" '{ printf "hardest race: %.2f s\n", $1 / rate }'

: >"$log"
level=0
for games in $ENGINE_GAMES; do
    level=$((level + 1))
    searches "$level" "$games" | while read -r seed depth nodes moves; do
        [ "$depth" -ne 0 ] || continue
        spent=$(($(cycles probe search "$level" "$seed" "$moves") -
            $(cycles probe nothing "$level" "$seed" "$moves")))
        printf '%s\t%s\t%s\t%s\t%s\t%s\n' "$level" "$spent" "$nodes" "$depth" "$seed" "$moves"
    done >>"$log"
    awk -F '\t' -v level="$level" -v rate="$CYCLES_PER_SECOND" '
        $1 == level { ++moves; cycles += $2; nodes += $3; if ($2 > worst) worst = $2 }
        END { if (moves) printf "level %d: mean %.2f s, worst %.2f s, %.0f nodes a move (%d moves)\n",
                     level, cycles / moves / rate, worst / rate, nodes / moves, moves }' "$log"
done

