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
ar65 a "$folder/sources.lib" "$folder"/members/*
set -- "$@" "$folder/sources.lib"

if [ "$kind" = overlaid ]; then
    has_overlays=1
    cp platform/c64/program.cfg "$folder/program.cfg"
else
    has_overlays=0
    sed -e '/_BSS:/s/load = OVERLAY./load = HIGH/' -e 's/load = OVERLAY./load = MAIN/' \
        platform/c64/program.cfg > "$folder/program.cfg"
fi

link() {
    ld65 -C "$folder/program.cfg" -D HAS_OVERLAYS=$has_overlays -D BUILD_STAMP="$stamp" \
        -m "$folder/map" -Ln "$folder/labels" --dbgfile "$folder/debug" \
        -o "$folder/part" "$@" none.lib
}

# The stamp is a checksum of the program without it, so the same sources give the same stamp.
stamp=0
link "$@"
stamp=$(($(cat "$folder"/part.* | cksum | cut -d' ' -f1) % 65535 + 1))
link "$@"
sed -n 's/.*sources\.lib(\(.*\)):$/\1/p' "$folder/map" | tr + / >> "$folder/objects"

for part in "$folder"/part.[1-8]; do
    [ -s "$part" ] || continue
    {
        cat "$part"
        printf '%b' "$(printf '\\0%o\\0%o' $((stamp % 256)) $((stamp / 256)))"
    } > "$folder/overlay.${part##*.}"
done

{
    cat "$folder/part.main" "$folder/part.1" /dev/zero | head -c $((0xD000 - 0x0400))
    cat "$folder/part.video"
} > "$folder/image"
rm -r "$folder"/part* "$folder/members" "$folder/sources.lib"
