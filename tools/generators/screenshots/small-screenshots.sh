#!/bin/sh
# small-screenshots.sh FOLDER
# Plays Animal Shogi and Line in VICE and saves the pictures of docs/small-games.md.
set -eu
folder=$1
work=build/small-screenshots
mkdir -p "$work" "$folder"

# picture GAME MOVES KEYS
picture() {
    # shellcheck disable=SC2086
    build/c64-script --program "$1" --file "build/$1.prg" \
        type "n2s$(set -f; printf '%s{return}' $2)$3" settle frames 30 shot "$work/$1.png"
    convert "$work/$1.png" -scale 200% -strip -define png:exclude-chunks=date,time "$folder/$1.png"
}

picture animal-shogi 'b2b3 c4b3 c1c2 a4a3' '{return}{up}{left}'
picture line 'c3 d4 c4 c2 b5 d3 d5 a6 e5 b2 c5' '{up}{right}{right}'
