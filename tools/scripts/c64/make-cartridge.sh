#!/bin/sh
# make-cartridge.sh FOLDER OUTPUT.crt < FILES
# Makes a Magic Desk cartridge of the files that list-files.sh names, working in FOLDER.
set -eu
folder=$1 output=$2

while IFS='|' read -r kind name path; do
    name=$(echo "$name" | LC_ALL=C tr '[:lower:]' '[:upper:]')
    case $kind in
    program)
        linked=build/c64/$(basename "$path" .prg)
        entry=$(sed -n 's/^al \(.*\) \.program_entry$/\1/p' "$linked/labels" | head -1)
        echo "program \"$name,P\", \"$linked/image\", \$$entry"
        ;;
    mode) echo "built_in_file \"$name,P\", \"$path\"" ;;
    built-in) echo "built_in_file \"$name,S\", \"$path\"" ;;
    esac
done > "$folder/built-in.inc"
ca65 -t none -I "$folder" --bin-include-dir . -o "$folder/cartridge.o" platform/c64/boot/cartridge.s
ld65 -C platform/c64/boot/cartridge.cfg -o "$folder/cartridge.bin" "$folder/cartridge.o"

# cartconv takes only whole ROMs, so the empty banks are added for it and then left out.
banks=$((($(wc -c < "$folder/cartridge.bin") + 8191) / 8192))
cat "$folder/cartridge.bin" /dev/zero | head -c $((512 * 1024)) > "$folder/rom.bin"
cartconv -q -t md -n CORRIDOR -i "$folder/rom.bin" -o "$folder/rom.crt" > /dev/null
head -c $((64 + banks * (16 + 8192))) "$folder/rom.crt" > "$output"
