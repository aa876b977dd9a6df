#!/bin/sh
# The trainer carries on from its file of games, and keeps the weights unless new ones win.
set -eu

folder=$(mktemp -d)
trap 'rm -rf "$folder"' EXIT
games=$folder/games

says() {
    grep -q "$1" "$folder/log" || { cat "$folder/log" && echo "expected: $1" && exit 1; }
}

# The sample holds 3 games of a round that was stopped. A fit to so few cannot win.
cp host-tests/cases/self-play-format-1.games "$games"
build/corridor-tuner 1 200 "$games" >"$folder/weights.c" 2>"$folder/log"
says '200 of 200 games'
says 'The weights stay as they are'
cmp "$folder/weights.c" src/quoridor/engine/weights.c
cmp -n "$(wc -c <host-tests/cases/self-play-format-1.games)" "$games" \
    host-tests/cases/self-play-format-1.games

# A first move that is no move.
printf '\377' | dd of="$games" bs=1 seek=32 conv=notrunc 2>/dev/null
build/corridor-tuner 1 201 "$games" >/dev/null 2>"$folder/log" && exit 1
says 'game 1 is damaged'

echo 'e2 e8' >"$games"
build/corridor-tuner 1 200 "$games" >/dev/null 2>"$folder/log" && exit 1
says 'not a file of self-play games'
[ "$(cat "$games")" = 'e2 e8' ]
