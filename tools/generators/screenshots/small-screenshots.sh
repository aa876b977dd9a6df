#!/bin/sh
# small-screenshots.sh FOLDER
# Plays Animal Shogi and Line in VICE and saves the pictures of docs/small-games.md.
set -eu
folder=$1
work=build/small-screenshots
mkdir -p "$work" "$folder"

# picture GAME START MOVES KEYS
picture() {
    # shellcheck disable=SC2086
    build/c64-script --program "$1" --file "build/$1.prg" \
        type "${2}2s$(set -f; printf '%s{return}' $3)$4" settle frames 30 shot "$work/$1.png"
    convert "$work/$1.png" -scale 200% -strip -define png:exclude-chunks=date,time "$folder/$1.png"
}

picture animal-shogi n 'b2b3 c4b3 c1c2 a4a3' '{return}{up}{left}'
picture line of 'c3 d4 c4 c2 d3 b3' '{down}{left}{left}{left}'
