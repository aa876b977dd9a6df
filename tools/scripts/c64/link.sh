#!/bin/sh
# link.sh overlaid|whole FOLDER OBJECT...
# Links a C64 program into FOLDER: image (memory from $0400 to $DBFF as the program starts),
# overlay.N, labels, debug, map and objects. A "whole" program has its overlays' sources in
# memory all the time.
set -eu
kind=$1 folder=$2
shift 2
tools/scripts/c64/check-flags.sh "$@"
mkdir -p "$folder"
rm -rf "$folder"/part* "$folder"/overlay.* "$folder/members" "$folder/sources.lib"

# Sources under src/ go in an archive, so that only those in use are linked. ar65 knows a member
# by its file's name alone, so each is named for its whole path.
mkdir -p "$folder/members"
for object; do
    shift
    case $object in
    */src/*) cp "$object" "$folder/members/$(echo "$object" | tr / +)" ;;
    *) set -- "$@" "$object" ;;
    esac
done
printf '%s\n' "$@" > "$folder/objects"
if [ -n "$(ls "$folder/members")" ]; then
    ar65 a "$folder/sources.lib" "$folder"/members/*
    set -- "$@" "$folder/sources.lib"
fi

if [ "$kind" = overlaid ]; then
    cp platform/c64/program.cfg "$folder/program.cfg"
else
    sed -e '/_BSS:/s/load = OVERLAY./load = HIGH/' -e 's/load = OVERLAY./load = MAIN/' \
        platform/c64/program.cfg > "$folder/program.cfg"
fi

chips=$((0xD000)) image_start=$((0x0400))
area_end=$chips title_start=$chips below_title=0 stamp=0

link() {
    ld65 -C "$folder/program.cfg" -D __OVERLAY_END__=$area_end -D __TITLE_START__=$title_start \
        -D BELOW_TITLE=$below_title -D BUILD_STAMP=$stamp -m "$folder/map" -Ln "$folder/labels" \
        --dbgfile "$folder/debug" -o "$folder/part" "$@" none.lib
}

size_of() { wc -c < "$folder/part.$1"; }

# With its variables.
memory_of() {
    sum=$(awk "/^OVERLAY$1(_[A-Z]*)? +00/"' { printf "0x%s + ", $4 }' "$folder/map")
    if [ "$kind" = overlaid ]; then echo $((${sum}0)); else echo 0; fi
}

put_word() { printf '%b' "$(printf '\\0%o\\0%o' $(($1 % 256)) $(($1 / 256)))"; }

link "$@"
bottom=$((image_start + $(size_of main)))
middle=$((bottom + $(memory_of 7)))
title_size=$(memory_of 1)

# The title's address depends on how small it packs, and the other way round.
: > "$folder/part.title"
while [ "$title_size" -gt 0 ]; do
    build/tools/pack < "$folder/part.1" > "$folder/part.title"
    [ $((area_end + $(size_of title))) -gt $chips ] || break
    area_end=$((chips - $(size_of title)))
    title_start=$((area_end - title_size))
    if [ $title_start -lt $middle ]; then
        echo "$folder: the title overflows the overlay area by $((middle - title_start)) bytes" >&2
        exit 1
    fi
    link "$@"
done

# Sets start and end to the place of overlay $1.
find_place() {
    start=$middle end=$area_end
    case $1 in 7) start=$bottom end=$middle ;; 8) start=$bottom ;; esac
}

for number in 2 3 4 5 6 7 8; do
    find_place $number
    if [ $((start + $(size_of $number))) -le $title_start ]; then
        below_title=$((below_title | 1 << (number - 1)))
    fi
done

# The stamp is a checksum of the program without it, so the same sources give the same stamp.
stamp=$(($(cat "$folder"/part.* | cksum | cut -d' ' -f1) % 65535 + 1))
link "$@"
sed -n 's/.*sources\.lib(\(.*\)):$/\1/p' "$folder/map" | tr + / >> "$folder/objects"

for part in "$folder"/part.[2-8]; do
    [ -s "$part" ] || continue
    find_place "${part##*.}"
    {
        put_word $start
        build/tools/pack $((end - start - 2)) < "$part"
        put_word $stamp
    } > "$folder/overlay.${part##*.}"
done

{
    cat "$folder/part.main" "$folder/part.7" /dev/zero | head -c $((middle - image_start))
    cat "$folder/part.once" /dev/zero | head -c $((area_end - middle))
    cat "$folder/part.title" /dev/zero | head -c $((chips - area_end))
    cat "$folder/part.video"
} > "$folder/image"
rm -rf "$folder"/part* "$folder/members" "$folder/sources.lib"
