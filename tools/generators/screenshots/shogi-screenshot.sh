#!/bin/sh
# shogi-screenshot.sh FOLDER
# Opens a problem in VICE, picks up a piece and saves the picture of docs/shogi.md.
set -eu
work=build/shogi-screenshot
mkdir -p "$work" "$1"
cp build/corridor.d64 "$work/disk.d64"
build/c64-script --program shogi --disk "$work/disk.d64" settle \
    type 'p{up}{up}{return}{return}{down}{down}{return}' settle frames 30 shot "$work/shogi.png"
convert "$work/shogi.png" -scale 200% -strip -define png:exclude-chunks=date,time "$1/shogi.png"
