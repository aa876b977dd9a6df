#!/bin/sh
# sample-games.sh FOLDER: the engine plays the disk's sample games against itself.
set -eu
folder=$1
SHORTEST=40
LONGEST=80

# play LEVEL SEED prints the moves, and fails unless the game is won at a good length.
play() {
    moves=
    plies=0
    while [ $plies -le $LONGEST ] &&
        move=$(echo "$moves" | build/corridor best --level "$1" --seed "$2" - 2> /dev/null); do
        moves="$moves $move"
        plies=$((plies + 1))
    done
    echo "$moves"
    [ $plies -ge $SHORTEST ] && [ $plies -le $LONGEST ]
}

# A pawn that keeps stepping back where it came from makes a dull game.
is_lively() {
    awk '{ for (i = 5; i <= NF; ++i) returns += $i == $(i - 4) } END { exit returns > 3 }'
}

# Makes a file a save, which the other games refuse by name (docs/save-format.md).
add_check() {
    check=65535
    for byte in $(tr -cd '!-~' < "$1" | tr '[:lower:]' '[:upper:]' | od -An -v -tu1); do
        check=$((check ^ byte << 8))
        for _ in 1 2 3 4 5 6 7 8; do
            check=$(((check << 1 ^ (check >> 15) * 0x1021) & 65535))
        done
    done
    echo "# check $check" >> "$1"
}

# sample NAME LEVEL WINNER keeps the first such game that this side wins.
sample() {
    for seed in $(seq 200); do
        moves=$(play "$2" "$seed") || continue
        echo "$moves" | is_lively || continue
        echo "$moves" | build/corridor check - | grep -qx "$3 wins" || continue
        {
            printf '[Format "1"]\n[Game "Quoridor"]\n[Red "Computer"]\n[Blue "Computer"]\n'
            printf '[Level "%s"]\n[Seed "%s"]\n' "$2" "$seed"
            echo "$moves" | xargs -n 2 | awk '{ print NR ". " $0 }'
        } > "$folder/$1.txt"
        add_check "$folder/$1.txt"
        return
    done
    echo "sample-games.sh: no seed gave a game for $1" >&2
    exit 1
}

mkdir -p "$folder"
sample club-game 3 red
sample expert-game 4 red
sample master-game 5 blue
