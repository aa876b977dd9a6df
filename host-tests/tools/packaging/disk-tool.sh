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
same "$disk" "$work/before"

begin "a file is replaced only when asked"
echo d1 > "$work/short.txt"
exits 0 $tool put --replace "$disk" "$work/short.txt" "my save"
exits 0 $tool get "$disk" "my save"
says d1
exits 1 $tool get "$disk" "my save" "$work/taken"
same $sample "$work/taken"

begin "bad disks, names and usage"
exits 1 $tool list $sample
says "not a disk image"
exits 1 $tool get "$disk" absent
says 'no text file "absent"'
exits 2 $tool put "$disk"
exits 0 $tool --help
says Usage
