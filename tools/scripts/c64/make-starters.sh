#!/bin/sh
# make-starters.sh FOLDER LINKED...
# Makes the disk's files of programs, from the folders that they were linked in: for each NAME.own, its
# packed image, and NAME.prg, which loads it (boot/unpack.s). Several programs must have been laid out
# alike by lay-out.sh. They are packed against FOLDER/shared, the start of the first one's image.
set -eu
folder=$1
shift
boot=platform/c64/boot
image_start=$((0x0400)) base_lead=256 ceiling=$((0xEE00))
mkdir -p "$folder"

label() { echo $((0x$(sed -n "s/^al \(.*\) \.$2\$/\1/p" "$1/labels" | head -1))); }

# The load address is not used.
make_part() { printf '\0\4' && cat "$@"; }

name_on_disk() { tools/scripts/c64/manifest.sh | awk -F'|' -v path="$1" '$3 == path { print toupper($2) }'; }

stamp=$(($(for linked; do cat "$linked/image"; done | cat - $boot/* | cksum | cut -d' ' -f1) % 65536))

base='' shared_name='' largest=0
if [ $# -gt 1 ]; then
    base=$folder/base shared_name=$(name_on_disk "$folder/shared")
    head -c $(($(label "$1" shared_end) - image_start)) "$1/image" > "$base"
fi
for linked; do
    work=$folder/${linked##*/}
    mkdir -p "$work"
    build/tools/pack $((ceiling - image_start)) ${base:+"$base"} < "$linked/image" > "$work/image.packed"
    [ "$(wc -c < "$work/image.packed")" -lt $largest ] || largest=$(wc -c < "$work/image.packed")
done
[ -z "$base" ] ||
    build/tools/pack $((ceiling - largest - image_start - base_lead - 2)) < "$base" > "$base.packed"

for linked; do
    work=$folder/${linked##*/}
    own_name=$(name_on_disk "$work.own")
    {
        echo "file_list: .asciiz \"0:${shared_name:+$shared_name:}$own_name,\""
        echo "file_list_end:"
        [ -z "$base" ] || echo "shared_name: .byte \"0:$shared_name\""
        echo "own_name: .byte \"0:$own_name\""
    } > "$work/parts-list.inc"
    ca65 -t none -g -I "$work" --bin-include-dir "$work" --bin-include-dir "$folder" -D STAMP=$stamp \
        ${base:+-D HAS_BASE} -o "$work/starter.o" $boot/unpack.s
    ld65 -C $boot/starter.cfg -D PROGRAM_ENTRY="$(label "$linked" program_entry)" -Ln "$work/labels" \
        -o "$work/starter" "$work/starter.o"
    if [ -n "$base" ]; then
        make_part "$work/starter.shared" > "$folder/shared"
        make_part "$work/starter.own" > "$work.own"
    else
        make_part "$work/starter.shared" "$work/starter.own" > "$work.own"
    fi
    cp "$work/starter" "$work.prg"
done
