#!/bin/sh
# make-disk.sh DISK.d64 [KIND...]
# Writes the files of disk/manifest, or only those of the given kinds, onto a new or existing disk.
set -eu
disk=$1
shift
kinds=${*:-program overlay built-in text}

set --
[ -e "$disk" ] || set -- -n corridor -i "qr 2a"
while IFS='|' read -r kind name path _; do
    case " $kinds " in *" $kind "*) ;; *) continue ;; esac
    case $kind in
    program | overlay) set -- "$@" -f "$name" -T PRG -w "$path" ;;
    *) set -- "$@" -f "$name" -T SEQ -w "$path" ;;
    esac
done <<END
$(tools/scripts/c64/manifest.sh)
END
cc1541 -q -m "$@" "$disk"
