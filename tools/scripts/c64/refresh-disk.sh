#!/bin/sh
# refresh-disk.sh DISK.d64
# Gives a player's disk the programs of this build, and keeps every text file on it as it is.
set -eu
disk=$1
draft=${disk%.d64}.new.d64
trap 'rm -f "$draft"' EXIT

text_files() {
    c1541 "$1" -list 2> /dev/null | grep -i '" .*seq' || :
}

if [ ! -e "$disk" ]; then
    cp build/corridor.d64 "$draft"
elif ! { cp "$disk" "$draft" && tools/scripts/c64/make-disk.sh "$draft" program overlay &&
    [ "$(text_files "$disk")" = "$(text_files "$draft")" ]; }; then
    echo "$disk is full or damaged, so it keeps its old programs." >&2
    echo "Move it away to get a new disk; build/corridor-disk takes the saves off it." >&2
    exit 0
fi
mv "$draft" "$disk"
