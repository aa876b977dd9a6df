#!/bin/sh
# What `make run` does with the player's disk and ROMs. A script stands in for VICE's window.
. host-tests/tools/packaging/checks.sh
disk=$work/data/corridor/corridor.d64
sample=host-tests/cases/saves/format-1.txt

# emulator NEEDED-OPTION STATUS stands in for a VICE that starts only when given that option.
emulator() {
    for name in x64 x64sc; do
        stand_in $name "case \"\$*\" in
            -console*$1*) ;;
            -console*) echo 'initialization failed' ;;
            *) echo \"\$@\" > $work/arguments; echo 'what VICE said'; exit $2 ;;
            esac"
    done
}

run() {
    env PATH="$work/bin:$PATH" DISPLAY=:0 XDG_DATA_HOME="$work/data" MAKE=true tools/scripts/run.sh "$@"
}

begin "the first run, with no Commodore ROMs"
emulator -kernal 0
exits 0 run -ntsc
says "Open ROMs"
same "$disk" build/corridor.d64
exits 0 cat "$work/arguments"
says "/kernal -basic"
says "-ntsc -autostart $disk"

begin "with the player's own ROMs"
emulator "" 0
exits 0 run
exits 0 cat "$work/arguments"
never_says -kernal
never_says +sound

begin "with no sound device"
emulator +sound 0
exits 0 run
says silent
exits 0 cat "$work/arguments"
says +sound

begin "a later run renews the programs, and keeps the saves and an edited puzzle book"
exits 0 build/corridor-disk put "$disk" $sample mine
exits 0 build/corridor-disk put --as-is --replace "$disk" $sample puzzles
exits 0 c1541 "$disk" -delete corridor -write $sample corridor -delete corridor.2
exits 0 run
exits 0 c1541 "$disk" -read '*' "$work/first" -read corridor.2 "$work/overlay" \
    -read mine,s "$work/mine" -read puzzles,s "$work/puzzles"
same "$work/first" build/corridor.prg
same "$work/overlay" build/c64/corridor/overlay.2
same "$work/mine" $sample
same "$work/puzzles" $sample

begin "a disk too full for the new programs is left alone"
exits 0 c1541 "$disk" -delete line
free=$(c1541 "$disk" -list | sed -n 's/ blocks free.*//p')
head -c $((free * 254)) /dev/zero > "$work/filler"
exits 0 c1541 "$disk" -write "$work/filler" filler,s
cp "$disk" "$work/before"
exits 0 run
says "keeps its old programs"
same "$disk" "$work/before"

begin "a second VICE is kept off the disk"
exits 1 flock "$work/data/corridor/.disk-lock" sh -c \
    "PATH='$work/bin:$PATH' DISPLAY=:0 XDG_DATA_HOME='$work/data' MAKE=true tools/scripts/run.sh"
says "already running"

begin "when VICE fails, its reason is shown"
emulator "" 1
exits 1 run
says "what VICE said"
