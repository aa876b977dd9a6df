#!/bin/sh
# four-screenshot.sh FOLDER
# Plays Quoridor for four in VICE and saves the manual's picture.
set -eu
folder=$1
moves='e2 b5 e8 h5 e3 c5 e7 g5 e4 e6h c4v f4v d4 c6 d7 g6'

# shellcheck disable=SC2086
build/c64-script --program four --file build/four.prg \
    type "n234s$(printf '%s{return}' $moves)p34s {left}{up}" settle frames 30 shot build/four.png
convert build/four.png -scale 200% -strip -define png:exclude-chunks=date,time "$folder/four-players.png"
