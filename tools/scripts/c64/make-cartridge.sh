#!/bin/sh
# make-cartridge.sh FOLDER OUTPUT.crt [LD65 OPTION...]
# Makes a Magic Desk cartridge of the program in FOLDER and the manifest's built-in files.
set -eu
folder=$1 output=$2
shift 2
tools/scripts/c64/manifest.sh | awk -F'|' '$1 == "overlay" || $1 == "built-in" {
    printf "built_in_file \"%s\", \"%s\"\n", toupper($2), $3
}' > "$folder/built-in.inc"
ca65 -t none -I "$folder" --bin-include-dir "$folder" --bin-include-dir . \
    -o "$folder/cartridge.o" platform/c64/boot/cartridge.s
ld65 -C platform/c64/boot/cartridge.cfg "$@" -o "$folder/cartridge.bin" "$folder/cartridge.o"
cartconv -q -t md -n CORRIDOR -i "$folder/cartridge.bin" -o "$output" > /dev/null
