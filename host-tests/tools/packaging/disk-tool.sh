#!/bin/sh
# corridor-disk, which puts records on a disk image and takes saves off it.
. host-tests/tools/packaging/checks.sh
tool=build/corridor-disk
disk="$work/my disk.d64"
sample=host-tests/cases/saves/format-1.txt
cp build/corridor.d64 "$disk"

begin "a save goes on and comes off unchanged"
exits 0 $tool put "$disk" $sample "My Save"
exits 0 $tool list "$disk"
says "my save"
exits 0 $tool get "$disk" "MY SAVE" "$work/taken"
same $sample "$work/taken"

begin "an editor's byte-order mark does not hide a save"
printf '[FORMAT "1"]\r\n[GAME "LINE"]\r\n[O "COMPUTER"]\r\n[X "PERSON"]\r\n[LEVEL "2"]\r\n1. A1\r\n# CHECK 30803\r\n' \
    > "$work/line.txt"
printf '\357\273\277' | cat - "$work/line.txt" > "$work/marked.txt"
exits 0 $tool put "$disk" "$work/marked.txt"
exits 0 $tool get "$disk" marked "$work/unmarked"
same "$work/line.txt" "$work/unmarked"

begin "a record is turned into modern notation"
exits 0 $tool put "$disk" host-tests/cases/records/same/shorthand.txt
exits 0 $tool get "$disk" shorthand
says "1. e2 e8"

begin "what is refused leaves the disk as it was"
cp "$disk" "$work/before"
head -c 100 $sample > "$work/cut.txt"
head -c 200000 /dev/zero > "$work/huge.txt"
exits 1 $tool put "$disk" $sample "my save"
says "--replace"
exits 1 $tool put --replace "$disk" $sample corridor
says "name of a program"
exits 1 $tool put "$disk" $sample 'game*'
says "will not do as a name"
exits 1 $tool put "$disk" host-tests/cases/records/refused/crossing.txt
says crosses
exits 1 $tool put "$disk" "$work/cut.txt"
exits 1 $tool put --as-is --replace "$disk" "$work/huge.txt" "my save"
says "no room"
exits 1 $tool put "$disk" "$work/absent.txt"
says "no such file"
: > "$work/blank.txt"
exits 1 $tool put "$disk" "$work/blank.txt"
says "is empty"
echo e2 > "$work/other.txt"
exits 1 $tool put --game four "$disk" "$work/other.txt"
says "--as-is"
same "$disk" "$work/before"

begin "a file is replaced only when asked"
echo d1 > "$work/short.txt"
exits 0 $tool put --replace "$disk" "$work/short.txt" "my save"
exits 0 $tool get "$disk" "my save"
says d1
exits 1 $tool get "$disk" "my save" "$work/taken"
same $sample "$work/taken"

begin "a file is found by the name that was given"
exits 0 $tool put "$disk" "$work/short.txt" my_game
exits 0 $tool get "$disk" my_game
says d1
exits 1 $tool get "$disk" my_game "$work/absent/game.txt"
says "corridor-disk: cannot write $work/absent/game.txt"
exits 1 $tool get "$disk" my_game "$work/$(printf %0300d 0)"
says "corridor-disk: cannot write"

begin "a record's own tags make it neither a save nor a book"
exits 0 $tool put "$disk" host-tests/cases/records/more/record-puzzle-tag.txt third
exits 0 $tool get "$disk" third
says "1. h1h h2"

begin "a book is recognised and written in the plain form"
exits 0 $tool put --replace "$disk" host-tests/cases/books/accents-1252.txt
exits 0 $tool get "$disk" puzzles
says '[Author "Emile Muller"]'
sed s/d2\ h5/d1\ h5/ host-tests/cases/books/curly-quotes.txt > "$work/bad.txt"
exits 1 $tool put --replace "$disk" "$work/bad.txt"
says "puzzle 2: move 3, d1: too far"

begin "a large book goes on in chapters, comes off whole, and leaves none behind"
build/corridor plain disk/puzzles.txt > "$work/plain"
exits 0 $tool put --replace "$disk" disk/puzzles.txt
exits 0 c1541 "$disk" -list
says '"puzzles.7"'
exits 0 $tool get "$disk" puzzles "$work/joined"
same "$work/plain" "$work/joined"
exits 0 $tool put --replace "$disk" host-tests/cases/books/tag-colon.txt
exits 0 c1541 "$disk" -list
never_says '"puzzles.'

begin "our packed books come off as plain text"
exits 0 $tool get "$disk" corridor.book "$work/ours"
grep . disk/puzzles.txt > "$work/source"
same "$work/source" "$work/ours"
exits 0 $tool get "$disk" shogi.book "$work/mates"
grep . disk/shogi.book.txt > "$work/source"
same "$work/source" "$work/mates"

begin "a packed book of version 2 is read, and refused when it is cut short"
packed=host-tests/cases/packed-book-2
exits 0 c1541 -format books,qr d64 "$work/books.d64" -write $packed/puzzles puzzles,s \
    -write $packed/puzzles.1 puzzles.1,s
exits 0 $tool get "$work/books.d64" puzzles
says '[Solution "h2v h3 f7 h4 e7 i4 d7 i3 d8 i2 d9"]'
head -c 100 $packed/puzzles > "$work/cut"
exits 0 c1541 "$work/books.d64" -write "$work/cut" cut,s
exits 1 $tool get "$work/books.d64" cut
says "is damaged"

begin "another game's book goes under the name that its program opens"
awk '/^.Puzzle/ && ++count == 3 { exit } 1' disk/shogi*.txt > "$work/problems.txt"
exits 0 $tool put --replace "$disk" "$work/problems.txt"
says '"shogi.book"'

begin "bad disks, names and usage"
exits 1 $tool list $sample
says "not a disk image"
exits 1 $tool get "$disk" absent
says 'no text file "absent"'
exits 2 $tool put "$disk"
exits 0 $tool --help
says Usage
