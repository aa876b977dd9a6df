#!/bin/sh
# What `make run` does with the player's disk and ROMs. A script stands in for VICE's window.
. host-tests/tools/packaging/checks.sh
disk=$work/data/corridor/corridor.d64
sample=host-tests/cases/saves/format-1.txt

# emulator NEEDED-OPTION STATUS [HELP] stands in for a VICE that starts only when given that option.
emulator() {
    for name in x64 x64sc; do
        stand_in $name "case \"\$*\" in
            *-help) echo '${3:--iecdevice8}' ;;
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

begin "either VICE gets its own spelling of the drive's option"
says "+drive8truedrive -iecdevice8 "
emulator "" 0 -busdevice8
exits 0 run
exits 0 cat "$work/arguments"
says "+drive8truedrive -busdevice8 "
never_says -iecdevice

# This stand-in takes only the new spellings, and hands them on as the installed VICE has them.
begin "the emulator tests serve VICE 3.10's spellings too"
real=$(command -v x64sc)
if "$real" -console -help 2>&1 | grep -qa -e -busdevice8; then respell=; else
    respell='s/^-busdevice/-iecdevice/; s/^-devicebackend/-device/'
fi
for name in x64 x64sc; do
    stand_in $name "case \" \$* \" in
        *' -help '*) echo -busdevice8; exit ;;
        *' -iecdevice'* | *' -device8 '*) exit 1 ;;
        esac
        for word; do shift; set -- \"\$@\" \"\$(printf %s \"\$word\" | sed '$respell')\"; done
        exec $real \"\$@\""
done
cp build/corridor.d64 "$work/copy.d64"
exits 0 env PATH="$work/bin:$PATH" build/c64-script --file build/corridor.crt --disk "$work/copy.d64" \
    settle type l until "club game"

begin "with no sound device"
emulator +sound 0
exits 0 run
says silent
exits 0 cat "$work/arguments"
says +sound

holds() {
    exits 0 c1541 "$disk" -read "$1" "$work/held"
    same "$work/held" "$2"
}

lacks() {
    exits 0 c1541 "$disk" -list
    never_says "\"$1\""
}

# The first release's disk, but for the contents of its programs, with a player's files on it.
old_disk() {
    rm -f "$disk" "${disk%.d64}.shipped"
    head -c 100 build/line.prg > "$work/old-program"
    exits 0 c1541 -format corridor,qr d64 "$disk" -write "$work/old-program" corridor -write $sample corridor.1 \
        -write host-tests/cases/first-release-puzzles.txt puzzles,s -write "$work/old-program" line \
        -write $sample mine,s -write LICENSE corridor.you,s -write LICENSE "my program"
}

keeps_the_players_files() {
    holds mine,s $sample
    holds corridor.you,s LICENSE
    holds "my program" LICENSE
}

begin "a later run renews the programs and an unedited book, and keeps the rest"
old_disk
exits 0 run
keeps_the_players_files
holds '*' build/starters/corridor.prg
holds corridor.help build/c64/corridor/mode.help
holds corridor.book.1,s build/disk/corridor.book.1
holds line.own build/starters/line.own
lacks puzzles
lacks corridor.1

begin "a released book that is split but not packed is renewed"
exits 0 c1541 "$disk" -delete 'shogi.book*'
rm "${disk%.d64}.shipped"
tools/scripts/c64/split-book.sh disk/shogi.book.txt "$work/shogi.book"
for file in "$work"/shogi.book*; do exits 0 c1541 "$disk" -write "$file" "${file##*/},s"; done
exits 0 run
holds shogi.book,s build/disk/shogi.book
holds shogi.book.10,s build/disk/shogi.book.10

begin "a book from a build in between is renewed too"
exits 0 c1541 "$disk" -delete corridor.book.1 -write $sample corridor.book.1,s
echo "$(cksum < $sample) corridor.book.1" >> "${disk%.d64}.shipped"
exits 0 run
holds corridor.book.1,s build/disk/corridor.book.1

begin "edited books and sample games stay, and so do the other chapters of such a book"
exits 0 c1541 "$disk" -delete corridor.book.1 -delete corridor.book.2 -delete "club game" \
    -write LICENSE corridor.book.1,s -write LICENSE puzzles,s -write LICENSE "club game,s"
exits 0 run
never_says cartridge
for name in corridor.book.1 puzzles "club game"; do holds "$name,s" LICENSE; done
holds corridor.book.3,s build/disk/corridor.book.3
lacks corridor.book.2

starts_from_the_cartridge() {
    exits 0 run
    says "keeps its old"
    exits 0 cat "$work/arguments"
    says "-8 $disk -cartcrt build/corridor.crt"
    keeps_the_players_files
    holds corridor "$work/old-program"
    holds puzzles,s host-tests/cases/first-release-puzzles.txt
}

begin "when the programs do not fit, the saves stay and the cartridge is used"
old_disk
yes | head -c 120000 > "$work/filler"
exits 0 c1541 "$disk" -write "$work/filler" filler,s
starts_from_the_cartridge
holds filler,s "$work/filler"

begin "a save with the name of a new program is not written over"
old_disk
exits 0 c1541 "$disk" -write LICENSE "animal shogi,s"
starts_from_the_cartridge
holds "animal shogi,s" LICENSE

begin "nor is the player's own program, and the message names it"
old_disk
exits 0 c1541 "$disk" -write LICENSE four
exits 0 run
says 'Your file "four"'
starts_from_the_cartridge
holds four LICENSE

begin "a disk that cannot be read is left alone"
cp LICENSE "$disk"
exits 0 run
same "$disk" LICENSE

begin "a second VICE is kept off the disk"
exits 1 flock "$work/data/corridor/.disk-lock" sh -c \
    "PATH='$work/bin:$PATH' DISPLAY=:0 XDG_DATA_HOME='$work/data' MAKE=true tools/scripts/run.sh"
says "already running"

begin "when VICE fails, its reason is shown"
emulator "" 1
exits 1 run
says "what VICE said"
