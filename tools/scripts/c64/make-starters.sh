#!/bin/sh
# make-starters.sh FOLDER MODEL OTHER...
# Makes the disk's files of the programs that lay-out.sh has laid out alike, from the folders that
# they were linked in: FOLDER/shared, which is the start of the model's image; and for each program
# NAME.own, its image packed against that, and NAME.prg, which loads the two (boot/parts.inc).
set -eu
folder=$1
shift
boot=platform/c64/boot
image_start=$((0x0400)) base_lead=256 unpacker=$((0xFE00))
mkdir -p "$folder"

label() { echo $((0x$(sed -n "s/^al \(.*\) \.$2\$/\1/p" "$1/labels" | head -1))); }

put_word() { printf '%b' "$(printf '\\0%o\\0%o' $(($1 % 256)) $(($1 / 256)))"; }

stamp=$(($(for linked; do cat "$linked/image"; done | cksum | cut -d' ' -f1) % 65536))

# make_part ROOM [BASE] < IMAGE > PART
make_part() { put_word $image_start && build/tools/pack $(($1 - 2)) ${2:+"$2"} && put_word $stamp; }

loaded_size() { echo $(($(wc -c < "$1") - 2)); }

# name_part LABEL FILE
name_part() {
    printf '%s: .byte "0:%s", 0\n' "$1" "$(tools/scripts/c64/manifest.sh |
        awk -F'|' -v path="$2" '$3 == path { print toupper($2) }')"
}

head -c $(($(label "$1" shared_end) - image_start)) "$1/image" > "$folder/base"
largest=0
for linked; do
    own=$folder/${linked##*/}.own
    make_part $((unpacker - image_start)) "$folder/base" < "$linked/image" > "$own"
    [ "$(loaded_size "$own")" -lt $largest ] || largest=$(loaded_size "$own")
done
make_part $((unpacker - largest - image_start - base_lead)) < "$folder/base" > "$folder/shared"

for linked; do
    name=$folder/${linked##*/}
    { name_part shared_name "$folder/shared" && name_part own_name "$name.own"; } > "$folder/names.inc"
    ca65 -t none -I "$folder" -D STAMP=$stamp -D OWN_SIZE="$(loaded_size "$name.own")" \
        -D SHARED_SIZE="$(loaded_size "$folder/shared")" -o "$name.o" $boot/unpack.s
    ld65 -C $boot/unpack.cfg -D PROGRAM_ENTRY="$(label "$linked" program_entry)" -o "$name.prg" "$name.o"
done
