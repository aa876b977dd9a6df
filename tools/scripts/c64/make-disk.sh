#!/bin/sh
# make-disk.sh DISK.d64 BLOCKS < FILES
# Writes the files that list-files.sh names onto a new or existing disk. Fails unless that leaves
# BLOCKS free.
set -eu
disk=$1 wanted=$2

set --
[ -e "$disk" ] || set -- -n corridor -i "qr 2a"
while IFS='|' read -r kind name path; do
    case $kind in
    program | mode | part) set -- "$@" -f "$name" -T PRG -w "$path" ;;
    *) set -- "$@" -f "$name" -T SEQ -w "$path" ;;
    esac
done
cc1541 -q -m "$@" "$disk"

free=$(c1541 "$disk" -list | sed -n 's/ blocks free.*//p')
if [ "$free" -lt "$wanted" ]; then
    echo "$disk has $free blocks free, and saves need $wanted." >&2
    exit 1
fi
