#!/bin/sh
# check-flags.sh OBJECT...
# cc65 2.19 compiles `x = f(); return x != 0;` to a test of flags that nothing has set. This finds
# that in the assembly beside each object: a store, and then one of the library's flag readers.
set -eu
for object; do
    [ ! -f "${object%.o}.asm" ] || echo "${object%.o}.asm"
done | xargs awk '
    $1 == ".proc" { routine = $2 }
    $2 ~ /^bool/ && last ~ /^st[axy]$/ {
        print FILENAME ": cc65 has miscompiled a comparison in " routine " reword it" > "/dev/stderr"
        found = 1
    }
    { last = $1 ~ /:$/ ? $2 : $1 }
    END { exit found }'
