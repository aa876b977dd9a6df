#!/bin/sh
# make-disk.sh DISK.d64 BLOCKS < FILES
# Writes the files that list-files.sh names onto a new or existing disk. Fails unless that leaves
# BLOCKS free.
set -eu
disk=$1 wanted=$2

files=$(cat)

# add KINDS OPTION... writes the files of those kinds, each with these options of cc1541.
add() {
    kinds=$1
    shift
    options=$*
    set --
    while IFS='|' read -r kind name path; do
        # shellcheck disable=SC2086
        case " $kinds " in *" $kind "*) set -- "$@" -f "$name" $options -w "$path" ;; esac
    done <<END
$files
END
    [ $# = 0 ] || cc1541 -q -m "$@" "$disk"
}

# poke SECTOR OFFSET BYTE... writes to the directory's track.
poke() {
    place=$(((357 + $1) * 256 + $2))
    shift 2
    for byte; do printf '%b' "$(printf '\\0%o' "$byte")"; done |
        dd of="$disk" bs=1 seek=$place conv=notrunc status=none
}

# The DOS chains its directory three sectors apart, and is too slow to catch them: each costs it a whole
# turn of the disk. Ten apart, it looks a name up in half the time.
format() {
    cc1541 -q -n corridor -i "qr 2a" "$disk"
    last=1 room=8 free=17 map=$((0x7FFFC))
    for sector in 11 2 13 4 14 5 16 6 17; do
        [ $room -lt "$(echo "$files" | wc -l)" ] || break
        poke $last 0 18 $sector
        poke $sector 0 0 255
        last=$sector room=$((room + 8)) free=$((free - 1)) map=$((map & ~(1 << sector)))
    done
    poke 0 $((4 * 18)) $free $((map % 256)) $((map / 256 % 256)) $((map / 65536))
}

# A new disk has the starters beside the directory, where the DOS has least far to go for them. The
# parts come next, so as to lie on the outer tracks, which pass the head fastest. The fast loader is
# ready for every fifth sector, and looks for its reader where protocol.inc says.
is_new=false first_track=1
[ -e "$disk" ] || { is_new=true first_track=19 && format; }
add program -T PRG -s 5 -r $first_track
add 'mode part' -T PRG -s 5
add 'built-in text' -T SEQ

# A player's directory may have grown over that place. Such a disk loads by the KERNAL.
add reader -T PRG -t -u 0 -r 18 -b 9 -s 3 || ! $is_new

free=$(c1541 "$disk" -list | sed -n 's/ blocks free.*//p')
if [ "$free" -lt "$wanted" ]; then
    echo "$disk has $free blocks free, and saves need $wanted." >&2
    exit 1
fi
