#!/bin/sh
# link.sh FOLDER "MODE..." "KEPT_MODE..." OBJECT...
# Links a C64 program into FOLDER: image (memory from $0400 to $DBFF as the program starts), a file
# mode.NAME for each mode that is not kept, labels, debug, map and objects. With no modes named, all of
# the program is in memory all the time. platform/c64/modes/mode_memory.s draws the modes' places.
set -eu
folder=$1 modes=$2 kept=$3
shift 3
tools/scripts/c64/check-flags.sh "$@"
rm -rf "$folder"
mkdir -p "$folder/members"

# Sources under src/ go in an archive, so that only those in use are linked. ar65 knows a member
# by its file's name alone, so each is named for its whole path.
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

chips=$((0xD000)) image_start=$((0x0400))
# A file is unpacked over itself, so its mode ends a little below the window's end.
unpacking_room=8
window_end=$chips stamp=0

segment_of() { echo "$1" | tr '[:lower:]-' '[:upper:]_'; }
size_of() { if [ -e "$folder/part.$1" ]; then wc -c < "$folder/part.$1"; else echo 0; fi; }
is_kept() { case " $kept " in *" $1 "*) ;; *) return 1 ;; esac }
put_word() { printf '%b' "$(printf '\\0%o\\0%o' $(($1 % 256)) $(($1 / 256)))"; }

start_of() {
    if [ "$1" = play ]; then
        echo $((image_start + $(size_of main)))
    elif is_kept "$1"; then
        echo $((window_end - $(size_of "$1")))
    else
        echo $((window_end - unpacking_room - $(size_of "$1")))
    fi
}

write_config() {
    if [ -z "$modes" ]; then
        : > "$folder/places"
        echo 'TITLE: load = MAIN; ONCE: load = MAIN;' > "$folder/segments"
    else
        for mode in $modes; do
            name=$(segment_of "$mode")
            echo "$name: start = $(start_of "$mode"), size = $chips, file = \"%O.$mode\";"
            echo "$name: load = $name; ${name}_DATA: load = $name, type = rw, optional = yes;" >&3
        done > "$folder/places" 3> "$folder/segments"
        echo "ONCE: start = $play_end, size = $chips, file = \"%O.once\";" >> "$folder/places"
        echo 'ONCE: load = ONCE;' >> "$folder/segments"
    fi
    sed -e "/# MODE PLACES/r $folder/places" -e "/# MODE SEGMENTS/r $folder/segments" \
        platform/c64/program.cfg > "$folder/program.cfg"
}

print_mode_table() {
    starts='' origins='' number=0 copy=$window_end
    echo '.macro mode_file_names'
    for mode in $modes; do
        number=$((number + 1)) starts="$starts, $(start_of "$mode")"
        [ "$mode" != play ] || play_number=$number
        if is_kept "$mode"; then
            origins="$origins, $copy" copy=$((copy + $(size_of "$mode.packed")))
        else
            origins="$origins, name_$number"
            echo "name_$number: .asciiz \"${folder##*/}.$mode\""
        fi
    done
    printf '%s\n' .endmacro ".define MODE_STARTS ${starts#, }" ".define MODE_ORIGINS ${origins#, }" \
        "MODE_PLAY = $play_number" "PLAY_END = $play_end" "WINDOW_END = $window_end" "BUILD_STAMP = $stamp"
}

link() {
    play_end=$(($(start_of play) + $(size_of play)))
    write_config
    if [ -n "$modes" ]; then
        print_mode_table > "$folder/mode_table.inc"
        ca65 -t none -g -I "$folder" -o "$folder/mode_memory.s.o" platform/c64/modes/mode_memory.s
        set -- "$folder/mode_memory.s.o" "$@"
    fi
    ld65 -C "$folder/program.cfg" -m "$folder/map" -Ln "$folder/labels" --dbgfile "$folder/debug" \
        -o "$folder/part" "$@" none.lib
}

pack_kept_modes() {
    for mode in $kept; do
        build/tools/pack < "$folder/part.$mode" | tee "$folder/part.$mode.packed"
    done > "$folder/part.kept"
}

# The first link only measures. The window's end depends on how small the kept modes pack, and that
# on where they run.
link "$@"
if [ -n "$modes" ]; then
    while pack_kept_modes && [ $((window_end + $(size_of kept))) -gt $chips ]; do
        window_end=$((chips - $(size_of kept)))
        link "$@"
    done
    # The stamp is a checksum of the program without it, so the same sources give the same stamp.
    stamp=$(($(cat "$folder"/part.* | cksum | cut -d' ' -f1) % 65535 + 1))
    link "$@"
    tools/scripts/c64/check-modes.sh "$folder/map" "$(segment_of "$modes")"
fi
sed -n 's/.*sources\.lib(\(.*\)):$/\1/p' "$folder/map" | tr + / >> "$folder/objects"

for mode in $modes; do
    start=$(start_of "$mode") lowest=$(start_of play)
    if is_kept "$mode"; then lowest=$play_end; fi
    if [ "$start" -lt "$lowest" ]; then
        echo "$folder: the mode $mode overflows its room by $((lowest - start)) bytes" >&2
        exit 1
    fi
    is_kept "$mode" || {
        put_word "$start"
        build/tools/pack $((window_end - start - 2)) < "$folder/part.$mode"
        put_word $stamp
    } > "$folder/mode.$mode"
done

touch "$folder/part.play" "$folder/part.once" "$folder/part.kept"
{
    cat "$folder/part.main" "$folder/part.play" "$folder/part.once" /dev/zero | head -c $((window_end - image_start))
    cat "$folder/part.kept" /dev/zero | head -c $((chips - window_end))
    cat "$folder/part.video"
} > "$folder/image"
rm -rf "$folder"/part* "$folder/members" "$folder/sources.lib" "$folder/places" "$folder/segments"
