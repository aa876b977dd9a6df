#!/bin/sh
# list-files.sh FOLDER
# Prints every file of the disk as KIND|NAME|PATH. Books are split and packed into FOLDER, as built-in files.
set -eu
mkdir -p "$1"
tools/scripts/c64/manifest.sh | while IFS='|' read -r kind name path _; do
    if [ "$kind" != book ]; then
        echo "$kind|$name|$path"
        continue
    fi
    tools/scripts/c64/split-book.sh "$path" "$1/$name"
    tools/scripts/c64/pack-book.sh "$1/$name" "$1/$name".[0-9]*
    for part in "$1/$name" "$1/$name".[0-9] "$1/$name".[0-9][0-9]; do
        [ ! -e "$part" ] || echo "built-in|${part##*/}|$part"
    done
done
