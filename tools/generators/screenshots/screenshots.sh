#!/bin/sh
# screenshots.sh FOLDER
# Plays the shipped disk in VICE and saves the pictures of the README and the manual.
# shellcheck disable=SC2046 # the output of shot is several words
set -euf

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

# play PROGRAM STEP...
play() {
    program=$1
    shift
    cp build/corridor.d64 "$work/disk.d64"
    build/c64-script --program "$program" --disk "$work/disk.d64" --file "build/$program.prg" "$@"
}

rm -rf "$work"
mkdir -p "$work" "$folder"

# p22s takes the game off the ladder while two people play it, so that no picture tells of that.
play corridor $(shot title) \
    type '?{right}{right}{right}' $(shot help) \
    type "mn2s$(typed "$opening")p22s" type p2 $(shot players) \
    type s $(shot game) \
    type 'w {up}{up}{right}{right}' $(shot routes) \
    type 'w  {right}{down}{down}' $(shot trap) \
    type "p2s$(typed "$ending")" $(shot win) \
    type jn settle type n $(shot review) type q settle \
    type 'ottqk   {up}{right}' $(shot set-up)
cp build/corridor.d64 "$work/disk.d64"
c1541 "$work/disk.d64" -write host-tests/cases/saves/progress-2.txt corridor.you,s > /dev/null
build/c64-script --disk "$work/disk.d64" --file build/corridor.prg type d $(shot ladder)
play four type "n234s$(typed 'e2 b5 e8 h5 e3 c5 e7 g5 e4 e6h c4v f4v d4 c6 d7 g6')" \
    type 'p34s {left}{up}' $(shot four-players)
play animal-shogi type "n2s$(typed 'b2b3 c4b3 c1c2 a4a3'){return}{up}{left}" $(shot animal-shogi)
play line type "of2s$(typed 'c3 d4 c4 c2 d3 b3'){down}{left}{left}{left}" $(shot line)
play shogi settle type 'p{down}{down}{down}{down}{down}{return}{return}{return}' $(shot shogi)

save() {
    name=$1
    shift
    convert "$@" -strip -define png:exclude-chunks=date,time "$folder/$name.png"
}

for picture in title help players ladder game routes trap win review set-up four-players animal-shogi line shogi; do
    save "$picture" "$work/$picture.png" -scale 200%
done
save grey "$work/game.png" "$work/trap.png" +append -grayscale Rec601Luma
