#!/bin/sh
# screenshots.sh FOLDER
# Plays the shipped disk in VICE and saves the pictures of the README and the manual.
set -eu

folder=$1
work=build/screenshots
opening='e2 e8 e3 e7 e4 e6 e1h e6h d4 e5 d5 c6h c1h f5 g1h g5 h1v g4 h2h f4 c5 a6h d5 f5v d4 f3v'
ending='d3 e4 e3 d4 e2 e2v e3 c4 e4 b4 a3h e4v c3h d5h d4 c4 d5 d4 c5 e4 c6 e3 d6 e2 d1v e3 e6 d3
f6 d2 b1v d3 b2h c3 f5 b3 f4 a3 f3 a2 f2 a1'

typed() {
    for move in $1; do
        printf '%s{return}' "$move"
    done
}

# The steps that let everything come to rest, and then take a picture.
shot() {
    echo settle frames 30 shot "$work/$1.png"
}

rm -rf "$work"
mkdir -p "$work" "$folder"
cp build/corridor.d64 "$work/disk.d64"

# shellcheck disable=SC2046
build/c64-script --disk "$work/disk.d64" --file build/corridor.prg \
    $(shot title) \
    type '?{right}{right}{right}' $(shot help) \
    type "mn2s$(typed "$opening")" type p2 $(shot players) \
    type s $(shot game) \
    type 'w {up}{up}{right}{right}' $(shot routes) \
    type 'w  {right}{down}{down}' $(shot trap) \
    type "p2s$(typed "$ending")" $(shot win) \
    type 'ottqk   {up}{right}' $(shot set-up)

save() {
    name=$1
    shift
    convert "$@" -strip -define png:exclude-chunks=date,time "$folder/$name.png"
}

for picture in title help players game routes trap win set-up; do
    save "$picture" "$work/$picture.png" -scale 200%
done
save grey "$work/game.png" "$work/trap.png" +append -grayscale Rec601Luma
